#include "programs/grader/class_output.h"

#include "base/file.h"
#include "batch/export.h"
#include "batch/feedback.h"
#include "batch/names.h"
#include "batch/terms.h"
#include "programs/grader/assignment_options.h"
#include "programs/options/commands.h"
#include "programs/options/deliver.h"
#include "programs/options/setup.h"
#include "report/formats.h"
#include "report/grades.h"
#include "report/quote.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool prepare_folder(const Invocation *invocation, OptionId option, Error *error) {
    const char *folder = option_text(invocation, option, NULL);
    if (folder && !folder_make(folder, 0777, error))
        return fail_within(error, "--%s", option_spec(option)->name);
    return !folder || access(folder, W_OK) == 0 || fail_input_errno(error, "cannot write files in %s", folder);
}

bool class_output_prepare(const Invocation *invocation, ClassOutput *output, Error *error) {
    const char *roster = option_text(invocation, OPTION_ROSTER, NULL);
    int64_t min_score = -1;
    if (!option_integer(invocation, OPTION_MIN_SCORE, 0, MAX_SCORE, &min_score, error))
        return false;
    *output = (ClassOutput){.min_score = (int)min_score};
    return deliver_check(invocation, error) && assignment_option(invocation, &output->assignment, error) &&
           (!roster || roster_load(roster, invocation->arena, &output->roster, error)) &&
           prepare_folder(invocation, OPTION_FEEDBACK_DIR, error) &&
           prepare_folder(invocation, OPTION_EXPORT_SOURCES, error);
}

void class_output_warn_unplaced(const Cohort *cohort) {
    SCOPED_BUFFER text = {0};
    unplaced_to_text(cohort->unplaced, cohort->unplaced_count, &text);
    fputs(buffer_view(&text).data, stderr);
}

void class_output_warn(const char *format, ...) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    fprintf(stderr, "grader: warning: %s\n", quote_line(buffer_view(&text).data, &scratch));
}

/* Only a roster can show that a name is wrong: without one, the student may just have handed in nothing. */
static bool identify_students(const ClassOutput *output, Cohort *cohort, Arena *arena, Texts *strangers, Error *error) {
    if (output->roster.count > 0)
        roster_apply(&output->roster, cohort, arena);
    return terms_match(cohort, arena, strangers, error) && (output->roster.count == 0 || strangers->count == 0 ||
                                                            terms_fail_stranger(cohort, strangers->items[0], error));
}

bool class_output_check_names(const ClassOutput *output, const Cohort *cohort, Error *error) {
    SCOPED_ARENA scratch = {0};
    Cohort copy = {.assignment = cohort->assignment, .platform = cohort->platform};
    Texts strangers;
    for (size_t i = 0; i < cohort->student_count; i++)
        *ARENA_PUSH(&scratch, copy.students, copy.student_count) = cohort->students[i];
    return !cohort->assignment || identify_students(output, &copy, &scratch, &strangers, error);
}

static void warn_of_lateness(const Cohort *cohort) {
    size_t untimed = 0;
    for (const CohortEntry *entry = cohort->entries; entry < cohort->entries + cohort->entry_count; entry++) {
        Grade grade;
        const StudentTerms *terms = cohort_terms(cohort, entry->report.student);
        cohort_grade(cohort, entry->report.student, entry->report.problem, &grade);
        untimed += entry->timing.kind == TIMING_NONE && !(terms && terms->submitted_ms != NO_TIME);
        if (entry->late && grade.lateness.days == 0 && !grade.lateness.is_after_close && !grade.is_overridden)
            class_output_warn(
                "%s's %s is marked late, but by how much is not known, so nothing is deducted; give the time "
                "as \"submitted\" under the assignment's \"students\"",
                entry->report.student, entry->report.problem);
    }
    if (untimed > 0 && assignment_has_deadlines(cohort->assignment))
        class_output_warn(
            "nothing says when %zu of the %zu solutions came in, so they count as on time%s", untimed,
            cohort->entry_count,
            cohort->platform == PLATFORM_MOODLE ? "; give Moodle's grading worksheet, in English, as --roster" : "");
    for (size_t i = 0; i < cohort->entry_count; i++) {
        if (cohort->entries[i].commit) {
            class_output_warn(
                "lateness goes by the dates of commits, which students can forge; to be sure, clone at the deadline");
            break;
        }
    }
}

static void warn_of_doubts(const ClassOutput *output, const Cohort *cohort, Texts strangers) {
    for (size_t i = 0; output->roster.count > 0 && i < cohort->student_count; i++)
        if (!cohort->students[i].roster_name)
            class_output_warn("\"%s\" fits no single row of the roster, and keeps a row of their own",
                              cohort->students[i].name);
    if (cohort_partial_count(cohort) > 0)
        class_output_warn("these grades are partial: %zu of the results lack a check or a verdict, and were not kept; "
                          "see `grader doctor`, and grade again",
                          cohort_partial_count(cohort));
    if (!cohort->assignment || cohort->shard.count > 0)
        return;
    for (size_t i = 0; i < strangers.count && cohort->student_count > 1; i++)
        class_output_warn(
            "the assignment's \"students\" has \"%s\", but nobody here is called that; --roster would tell whether it is a slip",
            strangers.items[i]);
    if (cohort->max_grade > 0 && cohort->max_grade != cohort_max_total(cohort))
        class_output_warn("the assignment has %g points and the worksheet %g, so each Grade is scaled",
                          cohort_max_total(cohort), cohort->max_grade);
    warn_of_lateness(cohort);
}

static bool prints_unplaced(const Invocation *invocation) {
    const char *format = option_text(invocation, OPTION_FORMAT, "text");
    return !option_given(invocation, OPTION_OUTPUT) && (strcmp(format, "text") == 0 || strcmp(format, "github") == 0);
}

/* Whether some student handed in C or a zip, and none of it could be placed. */
static bool has_unjudged_student(const Cohort *cohort) {
    SCOPED_ARENA scratch = {0};
    for (size_t i = 0; i < cohort->unplaced_count; i++) {
        const Unplaced *file = &cohort->unplaced[i];
        bool is_excused = !file->student || !(name_c_stem(file->path, &scratch) || name_is_zip(file->path));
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

static bool write_feedback(const Invocation *invocation, const Cohort *cohort, Error *error) {
    const char *folder = option_text(invocation, OPTION_FEEDBACK_DIR, NULL);
    const char *zip = option_text(invocation, OPTION_FEEDBACK_ZIP, NULL);
    size_t left_out = 0;
    if ((folder && !feedback_write(cohort, folder, error)) ||
        (zip && !feedback_write_zip(cohort, zip, &left_out, error)))
        return false;
    if (left_out > 0)
        class_output_warn(
            "%s leaves out %zu of the students, who have no id or no upload that the platform could attach a file to",
            zip, left_out);
    return true;
}

bool class_output_finish(const Invocation *invocation, const ClassOutput *output, Cohort *cohort, ExitStatus *status,
                         Error *error) {
    Arena *arena = invocation->arena;
    Texts strangers;
    if (!identify_students(output, cohort, arena, &strangers, error))
        return false;
    cohort_apply_assignment(cohort, arena);
    if (output->roster.count > 0 || cohort->assignment || cohort->missing_count > 0 ||
        option_given(invocation, OPTION_STUDENT))
        cohort_find_missing(cohort, arena);
    warn_of_doubts(output, cohort, strangers);
    if (!prints_unplaced(invocation))
        class_output_warn_unplaced(cohort);
    *status = cohort_status(cohort, output->min_score);
    const char *export = option_text(invocation, OPTION_EXPORT_SOURCES, NULL);
    bool is_written = write_feedback(invocation, cohort, error) && (!export || export_sources(cohort, export, error));
    return deliver_cohort(invocation, cohort, error) && is_written;
}
