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

bool report_is_partial(const Report *report) { return report->partial || report->verdict == VERDICT_IE; }

const char *report_group_progress(const Report *report, const GroupReport *group, Arena *arena) {
    int listed = 0;
    for (size_t i = 0; i < report->test_count; i++)
        listed += strcmp(report->tests[i].group, group->name) == 0;
    if (listed == 0 && group->passed == 0)
        return arena_printf(arena, "%d test%s", group->total, group->total == 1 ? "" : "s");
    /* A practice history keeps no single tests. */
    int ran = listed > 0 ? listed : group->passed + 1;
    if (ran < group->total)
        return arena_printf(arena, "stopped at test %d of %d", ran, group->total);
    return arena_printf(arena, "%d of %d tests", group->passed, group->total);
}

const char *check_name(Check check) {
    static const char *const NAMES[CHECK_COUNT] = {"tests", "sweep", "sanitizers", "growth", "fuzzing"};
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
