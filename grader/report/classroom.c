/* Classroom 50's result.json. */
#include "base/timestamp.h"
#include "report/formats.h"
#include "report/quote.h"
#include "report/tally.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

static const struct {
    const char *field;
    const char *variables[2]; /* the first that is set */
    const char *fallback;     /* NULL leaves the field to the runner, which stamps it */
} identity[] = {
    {"classroom", {"CLASSROOM"}, ""},
    {"assignment", {"ASSIGNMENT"}, ""},
    {"assignment_type", {"ASSIGNMENT_TYPE"}, NULL},
    {"owner", {"OWNER", "USERNAME"}, NULL},
    {"submission", {"SUBMISSION_TAG"}, ""},
    {"commit", {"COMMIT_URL"}, ""},
    {"release", {"RELEASE_URL"}, ""},
    {"review", {"REVIEW_URL", "COMMIT_URL"}, ""},
};

static const char *identity_value(size_t row) {
    for (size_t i = 0; i < COUNT_OF(identity[row].variables) && identity[row].variables[i]; i++) {
        const char *value = getenv(identity[row].variables[i]);
        if (value && *value)
            return value;
    }
    return identity[row].fallback;
}

void cohort_to_classroom(const Cohort *cohort, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    ScoreSheet sheet = tally_score_sheet(cohort, &scratch);
    SCOPED_JSON root = cJSON_CreateObject();
    json_add_text(root, "schema", "classroom50/result/v1");
    for (size_t row = 0; row < COUNT_OF(identity); row++)
        json_add_text(root, identity[row].field, identity_value(row));
    json_add_text(root, "datetime", timestamp_utc(time(NULL), &scratch));
    /* It takes whole numbers only. */
    cJSON_AddNumberToObject(root, "score", round(sheet.score));
    cJSON_AddNumberToObject(root, "max-score", round(sheet.max_score));
    cJSON *tests = cJSON_AddArrayToObject(root, "tests");
    for (size_t i = 0; i < sheet.count; i++) {
        cJSON *test = json_push_object(tests);
        json_add_text(test, "test-name", sheet.lines[i].name);
        cJSON_AddBoolToObject(test, "passed", sheet.lines[i].passed);
        cJSON_AddNumberToObject(test, "score", round(sheet.lines[i].score));
        cJSON_AddNumberToObject(test, "max-score", round(sheet.lines[i].max_score));
        json_add_text(test, "message", sheet.lines[i].remark);
    }
    quote_json(out, root, true);
    buffer_putc(out, '\n');
}
