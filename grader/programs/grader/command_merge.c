#include "base/file.h"
#include "batch/shard.h"
#include "programs/grader/class_output.h"
#include "programs/grader/handlers.h"
#include "report/formats.h"
#include "report/grades.h"

#include <inttypes.h>
#include <string.h>

enum { REPORT_LIMIT_BYTES = 512 * 1024 * 1024 };

static bool read_part(const char *path, Arena *arena, ClassPart *part, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_JSON json = NULL;
    Bytes text;
    part->name = path;
    if (!file_read_text(path, REPORT_LIMIT_BYTES, &scratch, &text, error))
        return false;
    if (!json_parse(text, &json, error))
        return fail_within(error, "%s is not a whole report in --format json", path);
    if (!cohort_from_json(json, arena, &part->cohort, error))
        return fail_within(error, "cannot merge %s", path);
    cohort_sort(&part->cohort);
    return true;
}

static Digest judging_digest(const Assignment *assignment) {
    Hasher hasher;
    hash_start(&hasher);
    hash_number(&hasher, assignment->credit);
    rules_hash(&hasher, &assignment->rules);
    return hash_finish(&hasher);
}

static bool is_regraded(const CohortEntry *entry, const ClassPart *later, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (cohort_entry(&later[i].cohort, entry->report.student, entry->report.problem))
            return true;
    return false;
}

/* A report does not remember its assignment's seed, and a flag may have won over the file, so the reports are asked. */
static void warn_of_secrets(const ClassPart *part, const Assignment *assignment) {
    SCOPED_ARENA scratch = {0};
    const char *seed = assignment->has_seed ? arena_printf(&scratch, "%" PRIu64, assignment->seed) : NULL;
    bool shows_tests = false, has_other_seed = false;
    for (size_t i = 0; i < part->cohort.entry_count; i++) {
        const Report *report = &part->cohort.entries[i].report;
        shows_tests |= report->seed && !report->is_for_exam;
        has_other_seed |= seed && report->seed && strcmp(report->seed, seed) != 0;
    }
    if (shows_tests && assignment->feedback == FEEDBACK_VERDICT)
        class_output_warn("%s has full reports, though the assignment's \"feedback\" is \"verdict\", so all that was "
                          "written shows hidden tests; grade again before you hand it out",
                          part->name);
    if (has_other_seed)
        class_output_warn("%s was judged with another \"seed\" than the assignment has; grade again", part->name);
}

/* Points, overrides and most dates need no new judging. Rules do, and so do the dates by which commits were picked. */
static void warn_if_outdated(const ClassPart *part, size_t later_count, const Cohort *merged) {
    const Assignment *then = part->cohort.assignment ? part->cohort.assignment : &(Assignment){0};
    if (strcmp(judging_digest(then).hex, judging_digest(merged->assignment).hex) != 0)
        class_output_warn("%s was judged under other \"rules\" or \"credit\" than the assignment has; grade again",
                          part->name);
    warn_of_secrets(part, merged->assignment);
    const char *last = NULL;
    for (const CohortEntry *entry = part->cohort.entries; entry < part->cohort.entries + part->cohort.entry_count;
         entry++) {
        const char *student = entry->report.student;
        const StudentTerms *terms = cohort_terms(merged, student);
        Deadlines old = assignment_deadlines(then, terms ? assignment_student(then, terms->name) : NULL);
        Deadlines now = assignment_deadlines(merged->assignment, terms);
        bool have_moved = old.due_ms != now.due_ms || old.closes_ms != now.closes_ms ||
                          then->late_percent_per_day != merged->assignment->late_percent_per_day;
        if (entry->commit && have_moved && compare_names(last, student) != 0 &&
            !is_regraded(entry, part + 1, later_count)) {
            class_output_warn("the commits of %s in %s were picked for other deadlines; grade that clone again",
                              student, part->name);
            last = student;
        }
    }
}

static bool check_problems_assigned(const Cohort *cohort, Error *error) {
    for (size_t i = 0; cohort->assignment && i < cohort->problem_count; i++)
        if (!assignment_problem(cohort->assignment, cohort->problems[i]))
            return fail_input(error,
                              "the reports have the problem %s, and the assignment does not; add it, or grade again",
                              cohort->problems[i]);
    return true;
}

bool command_merge(const Invocation *invocation, ExitStatus *status, Error *error) {
    Arena *arena = invocation->arena;
    ClassOutput output;
    if (!class_output_prepare(invocation, &output, error))
        return false;
    const OptionValues *regrades = &invocation->options[OPTION_REGRADE];
    size_t old_count = invocation->operand_count;
    size_t count = old_count + regrades->count;
    ClassPart *parts = ARENA_NEW(arena, ClassPart, count);
    for (size_t i = 0; i < count; i++)
        if (!read_part(i < old_count ? invocation->operands[i] : regrades->values[i - old_count], arena, &parts[i],
                       error))
            return false;
    ClassPart merged = {.name = parts[0].name};
    if (!shard_merge(parts, old_count, arena, &merged.cohort, error))
        return false;
    if (!output.assignment && parts_differ_in_assignment(parts, old_count))
        return fail_input(error,
                          "the reports were graded under assignments that differ; say which holds with --assignment");
    for (size_t i = old_count; i < count; i++)
        if (!shard_regrade(&merged, &parts[i], arena, error))
            return false;
    if (output.assignment)
        merged.cohort.assignment = output.assignment;
    if (!check_problems_assigned(&merged.cohort, error) ||
        !class_output_finish(invocation, &output, &merged.cohort, status, error))
        return false;
    for (size_t i = 0; merged.cohort.assignment && i < count; i++)
        warn_if_outdated(&parts[i], count - i - 1, &merged.cohort);
    return true;
}
