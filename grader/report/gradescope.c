/* Gradescope's results.json. */
#include "report/formats.h"
#include "report/quote.h"
#include "report/tally.h"

static void add_test(cJSON *tests, const ScoreLine *line) {
    cJSON *test = json_push_object(tests);
    json_add_text(test, "name", line->name);
    cJSON_AddNumberToObject(test, "score", line->score);
    cJSON_AddNumberToObject(test, "max_score", line->max_score);
    json_add_text(test, "status", line->passed ? "passed" : "failed");
    json_add_text(test, "output", line->remark);
    json_add_text(test, "output_format", "text");
    json_add_text(test, "visibility", "visible");
}

void cohort_to_gradescope(const Cohort *cohort, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    ScoreSheet sheet = tally_score_sheet(cohort, &scratch);
    SCOPED_BUFFER text = {0};
    cohort_to_student_text(cohort, &text);

    SCOPED_JSON root = cJSON_CreateObject();
    json_add_text(root, "output", buffer_view(&text).data);
    json_add_text(root, "output_format", "text");
    json_add_text(root, "test_output_format", "text");
    json_add_text(root, "test_name_format", "text");
    json_add_text(root, "stdout_visibility", "hidden");
    /* Gradescope takes results without a score for a failure of the autograder, which is what they are. */
    if (sheet.complete) {
        cJSON_AddNumberToObject(root, "score", sheet.score);
        cJSON *tests = cJSON_AddArrayToObject(root, "tests");
        for (size_t i = 0; i < sheet.count; i++)
            add_test(tests, &sheet.lines[i]);
    }
    quote_json(out, root, true);
    buffer_putc(out, '\n');
}
