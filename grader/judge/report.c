#include "judge/report.h"

#include "base/text.h"

#include <string.h>

Report report_internal_error(const char *problem, const char *submission, const Error *error, Arena *arena) {
    Failure *failure = ARENA_NEW(arena, Failure, 1);
    failure->message = text_printable(bytes_of(error->message), SIZE_MAX, arena);
    return (Report){.problem = arena_strdup(arena, problem),
                    .submission = arena_strdup(arena, submission),
                    .verdict = VERDICT_IE,
                    .failure = failure};
}

const char *check_name(Check check) {
    static const char *const NAMES[CHECK_COUNT] = {"tests", "sweep", "sanitizers", "growth"};
    return NAMES[check];
}

static const char *const STYLE_NAMES[] = {[STYLE_FUNCTION] = "function", [STYLE_STDIN] = "stdin"};

const char *style_name(Style style) { return STYLE_NAMES[style]; }

Style style_from_name(const char *name) {
    Style style = STYLE_STDIN;
    while (style != STYLE_DETECT && !(name && strcmp(name, STYLE_NAMES[style]) == 0))
        style--;
    return style;
}
