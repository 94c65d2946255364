/* A JSON report, as `grader merge` reads it and writes it again in every format. */
#include "targets.h"

#include "report/formats.h"

#include <string.h>

static void (*const FORMATS[])(const Cohort *cohort, Buffer *out) = {
    cohort_to_text,   cohort_to_json,     cohort_to_junit, cohort_to_gradescope, cohort_to_classroom,
    cohort_to_github, cohort_to_markdown, cohort_to_csv,   cohort_to_html,       cohort_to_gradebook,
};

const char *fuzz_report(Bytes data, Arena *arena) {
    SCOPED_JSON json = NULL;
    Cohort cohort = {0};
    Error error = {0};
    if (!json_parse(data, &json, &error) || !cohort_from_json(json, arena, &cohort, &error))
        return fuzz_is_refusal(&error) ? NULL : "a report was refused without a reason";
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        SCOPED_BUFFER out = {0};
        FORMATS[i](&cohort, &out);
        if (!fuzz_is_utf8(buffer_view(&out).data) || strchr(buffer_view(&out).data, '\x1b'))
            return arena_printf(arena, "format %zu is not UTF-8, or holds an escape character", i);
    }
    return NULL;
}
