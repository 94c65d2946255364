#include "programs/grader/class_output.h"

#include "base/file.h"
#include "batch/feedback.h"
#include "batch/names.h"
#include "programs/options/deliver.h"
#include "programs/options/setup.h"
#include "report/formats.h"
#include "report/quote.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool prepare_feedback_folder(const char *folder, Error *error) {
    if (!folder_make(folder, 0777, error))
        return fail_within(error, "--feedback-dir");
    return access(folder, W_OK) == 0 || fail_input_errno(error, "cannot write feedback files in %s", folder);
}

bool class_output_prepare(const Invocation *invocation, ClassOutput *output, Error *error) {
    const char *roster = option_text(invocation, OPTION_ROSTER, NULL);
    const char *folder = option_text(invocation, OPTION_FEEDBACK_DIR, NULL);
    int64_t min_score = -1;
    if (!option_integer(invocation, OPTION_MIN_SCORE, 0, MAX_SCORE, &min_score, error))
        return false;
    *output = (ClassOutput){.min_score = (int)min_score};
    return deliver_check(invocation, error) &&
           (!roster || roster_load(roster, invocation->arena, &output->roster, error)) &&
           (!folder || prepare_feedback_folder(folder, error));
}

void class_output_warn_unplaced(const Cohort *cohort) {
    SCOPED_BUFFER text = {0};
    unplaced_to_text(cohort, NULL, &text);
    fputs(buffer_view(&text).data, stderr);
}

static void warn_strangers(const Cohort *cohort) {
    SCOPED_ARENA scratch = {0};
    for (size_t i = 0; i < cohort->student_count; i++)
        if (!cohort->students[i].roster_name)
            fprintf(stderr, "grader: \"%s\" fits no single row of the roster, and keeps a row of their own\n",
                    quote_line(cohort->students[i].name, &scratch));
}

static bool prints_unplaced(const Invocation *invocation) {
    const char *format = option_text(invocation, OPTION_FORMAT, "text");
    return !option_given(invocation, OPTION_OUTPUT) && (strcmp(format, "text") == 0 || strcmp(format, "github") == 0);
}

/* Whether some student handed in C, and none of it could be placed. */
static bool has_unjudged_student(const Cohort *cohort) {
    SCOPED_ARENA scratch = {0};
    for (size_t i = 0; i < cohort->unplaced_count; i++) {
        const Unplaced *file = &cohort->unplaced[i];
        bool is_excused = !file->student || !name_c_stem(file->path, &scratch);
        for (size_t problem = 0; !is_excused && problem < cohort->problem_count; problem++)
            is_excused = cohort_entry(cohort, file->student, cohort->problems[problem]) != NULL;
        if (!is_excused)
            return true;
    }
    return false;
}

static ExitStatus cohort_status(const Cohort *cohort, int min_score) {
    bool is_incomplete = cohort->missing_count > 0 || has_unjudged_student(cohort);
    ExitStatus worst = is_incomplete && min_score != 0 ? STATUS_REJECTED : STATUS_ACCEPTED;
    for (size_t i = 0; i < cohort->entry_count; i++) {
        ExitStatus status = report_status(&cohort->entries[i].report, min_score);
        worst = status > worst ? status : worst;
    }
    return worst;
}

bool class_output_finish(const Invocation *invocation, const ClassOutput *output, Cohort *cohort, ExitStatus *status,
                         Error *error) {
    if (output->roster.count > 0) {
        roster_apply(&output->roster, cohort, invocation->arena);
        warn_strangers(cohort);
    }
    if (!prints_unplaced(invocation))
        class_output_warn_unplaced(cohort);
    *status = cohort_status(cohort, output->min_score);
    const char *folder = option_text(invocation, OPTION_FEEDBACK_DIR, NULL);
    bool feedback_written = !folder || feedback_write(cohort, folder, error);
    return deliver_cohort(invocation, cohort, error) && feedback_written;
}
