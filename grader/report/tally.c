#include "report/tally.h"

#include "base/text.h"
#include "report/grades.h"
#include "report/quote.h"
#include "report/text.h"

#include <stdlib.h>
#include <string.h>

enum { COMMON_COUNTEREXAMPLES = 10, BRIEF_BYTES = 60 };

ProblemTally tally_problem(const Cohort *cohort, const char *problem) {
    ProblemTally tally = {.problem = problem};
    double sum = 0;
    for (size_t i = 0; i < cohort->entry_count; i++) {
        const Report *report = &cohort->entries[i].report;
        if (strcmp(report->problem, problem) != 0)
            continue;
        tally.judged++;
        tally.verdicts[report->verdict]++;
        sum += report->verdict == VERDICT_IE ? 0 : report->score;
    }
    size_t scored = tally.judged - tally.verdicts[VERDICT_IE];
    tally.mean_score = scored ? sum / (double)scored : 0;
    return tally;
}

static int compare_inputs(const void *left_item, const void *right_item) {
    const CommonCounterexample *left = left_item;
    const CommonCounterexample *right = right_item;
    int order = strcmp(left->problem, right->problem);
    return order ? order : strcmp(left->example->input_text, right->example->input_text);
}

static int compare_commonness(const void *left_item, const void *right_item) {
    const CommonCounterexample *left = left_item;
    const CommonCounterexample *right = right_item;
    if (left->students != right->students)
        return left->students > right->students ? -1 : 1;
    size_t left_length = strlen(left->example->input_text);
    size_t right_length = strlen(right->example->input_text);
    if (left_length != right_length)
        return left_length < right_length ? -1 : 1;
    return compare_inputs(left, right);
}

CommonCounterexample *tally_counterexamples(const Cohort *cohort, Arena *arena, size_t *count) {
    CommonCounterexample *found = ARENA_NEW(arena, CommonCounterexample, cohort->entry_count + 1);
    size_t found_count = 0;
    for (size_t i = 0; i < cohort->entry_count; i++) {
        const Report *report = &cohort->entries[i].report;
        if (report->counterexample && report->counterexample->input_text)
            found[found_count++] = (CommonCounterexample){report->problem, report->counterexample, 1};
    }
    qsort(found, found_count, sizeof *found, compare_inputs);
    size_t distinct = 0;
    for (size_t i = 0; i < found_count; i++) {
        if (distinct > 0 && compare_inputs(&found[distinct - 1], &found[i]) == 0)
            found[distinct - 1].students++;
        else
            found[distinct++] = found[i];
    }
    qsort(found, distinct, sizeof *found, compare_commonness);
    *count = distinct < COMMON_COUNTEREXAMPLES ? distinct : COMMON_COUNTEREXAMPLES;
    return found;
}

static void add_line(ScoreSheet *sheet, ScoreLine line, Arena *arena) {
    *ARENA_PUSH(arena, sheet->lines, sheet->count) = line;
    sheet->score = points_rounded(sheet->score + line.score);
    sheet->max_score = points_rounded(sheet->max_score + line.max_score);
}

static const char *work_name(const Cohort *cohort, const char *student, const char *problem, Arena *arena) {
    return quote_line(cohort->student_count > 1 ? arena_printf(arena, "%s: %s", student, problem) : problem, arena);
}

static const char *remark_on(const Report *report, const char *remark, Arena *arena) {
    return report->partial ? arena_printf(arena, "%s (partial: %s)", remark, report->partial) : remark;
}

static void mark_report(ScoreSheet *sheet, const Cohort *cohort, const Report *report, Arena *arena) {
    const char *name = work_name(cohort, report->student, report->problem, arena);
    Grade grade;
    if (!cohort_grade(cohort, report->student, report->problem, &grade)) {
        sheet->complete = false;
        add_line(
            sheet,
            (ScoreLine){.name = name, .remark = "The grader failed, so this has no score, and the total is partial."},
            arena);
        return;
    }
    if (report->group_count == 0 || cohort->assignment) {
        const char *remark = verdict_title(report->verdict);
        if (cohort->assignment)
            remark = arena_printf(arena, "%s: %s", remark,
                                  cohort_explain_grade(cohort, report->student, report->problem, arena));
        add_line(sheet,
                 (ScoreLine){name, report->verdict == VERDICT_AC, grade.points, grade.max_points,
                             remark_on(report, remark, arena)},
                 arena);
        return;
    }
    for (size_t i = 0; i < report->group_count; i++) {
        const GroupReport *group = &report->groups[i];
        ScoreLine line = {.passed = group->verdict == VERDICT_AC, .score = group->score, .max_score = group->max_score};
        line.name = arena_printf(arena, "%s: %s", name, quote_line(group->name, arena));
        line.remark = remark_on(report, verdict_title(group->verdict), arena);
        add_line(sheet, line, arena);
    }
}

ScoreSheet tally_score_sheet(const Cohort *cohort, Arena *arena) {
    ScoreSheet sheet = {.complete = true};
    for (size_t i = 0; i < cohort->entry_count; i++)
        mark_report(&sheet, cohort, &cohort->entries[i].report, arena);
    for (size_t i = 0; i < cohort->missing_count; i++) {
        const Missing *missing = &cohort->missing[i];
        Grade grade;
        cohort_grade(cohort, missing->student, missing->problem, &grade);
        ScoreLine line = {
            .score = grade.points, .max_score = grade.max_points, .remark = quote_line(missing->reason, arena)};
        line.name = work_name(cohort, missing->student, missing->problem, arena);
        add_line(&sheet, line, arena);
    }
    return sheet;
}

const char *tally_headline(const Cohort *cohort, Arena *arena) {
    size_t accepted = 0;
    size_t failed = 0;
    for (size_t i = 0; i < cohort->entry_count; i++) {
        accepted += cohort->entries[i].report.verdict == VERDICT_AC;
        failed += cohort->entries[i].report.verdict == VERDICT_IE;
    }
    Buffer line = {0};
    if (cohort->shard.count > 0)
        buffer_printf(&line, "Shard %d/%d: ", cohort->shard.index, cohort->shard.count);
    buffer_printf(&line, "%zu of %zu accepted", accepted, cohort->entry_count);
    if (failed > 0)
        buffer_printf(&line, ", %zu that the grader failed on", failed);
    if (cohort->missing_count > 0)
        buffer_printf(&line, ", %zu missing", cohort->missing_count);
    if (cohort->unplaced_count > 0)
        buffer_printf(&line, ", %zu file%s not judged", cohort->unplaced_count, cohort->unplaced_count > 1 ? "s" : "");
    size_t unchecked = cohort_partial_count(cohort) - failed;
    if (unchecked > 0)
        buffer_printf(&line, ", %zu with a check missing", unchecked);
    if (failed + unchecked > 0)
        buffer_puts(&line, "; these grades are partial");
    return buffer_finish(&line, arena).data;
}

const char *tally_fix_mark(const CohortEntry *entry, Arena *arena) {
    int edits = entry_fix_edits(entry);
    return edits == 1 ? "one edit from right" : arena_printf(arena, "%d edits from right", edits);
}

const char *tally_cell(const Cohort *cohort, const char *student, const char *problem, Arena *arena) {
    const CohortEntry *entry = cohort_entry(cohort, student, problem);
    Buffer cell = {0};
    Grade grade;
    buffer_puts(&cell, entry ? verdict_code(entry->report.verdict) : "missing");
    if (entry && entry_has_score(entry))
        buffer_printf(&cell, " %d", entry->report.score);
    if (cohort->assignment && cohort_grade(cohort, student, problem, &grade))
        buffer_printf(&cell, ": %s points%s", points_text(grade.points, arena),
                      grade.is_overridden ? " (override)" : "");
    if (entry && entry->late)
        buffer_printf(&cell, " (%s)", cohort_late_mark(cohort, entry, arena));
    if (entry && entry->report.partial)
        buffer_puts(&cell, " (partial)");
    if (entry && entry->fix_json)
        buffer_printf(&cell, " (%s)", tally_fix_mark(entry, arena));
    return buffer_finish(&cell, arena).data;
}

const char *tally_total(const Cohort *cohort, const char *student, Arena *arena) {
    double total = 0;
    return cohort_total(cohort, student, &total) ? points_text(total, arena) : "-";
}

const char *report_headline(const Report *report, Arena *arena) {
    if (report->verdict == VERDICT_IE)
        return verdict_title(report->verdict);
    return arena_printf(arena, "%s, %d/%d%s", verdict_title(report->verdict), report->score, MAX_SCORE,
                        report->partial ? ", partial" : "");
}

const char *report_details(const Report *report, Arena *arena) {
    Buffer text = {0};
    report_to_text(report, false, &text);
    return buffer_finish(&text, arena).data;
}

const char *report_brief(const char *text, Arena *arena) {
    return text_printable(bytes_of(text ? text : ""), BRIEF_BYTES, arena);
}

static const CompilerMessage *first_error(const Report *report) {
    for (size_t i = 0; i < report->compiler_message_count; i++)
        if (report->compiler_messages[i].is_error && report->compiler_messages[i].line > 0)
            return &report->compiler_messages[i];
    return NULL;
}

int report_faulty_line(const Report *report) {
    return first_error(report) ? first_error(report)->line : report->diagnosis ? report->diagnosis->line : 0;
}

const char *report_faulty_file(const Report *report) {
    return first_error(report) ? first_error(report)->file : report->diagnosis ? report->diagnosis->file : NULL;
}
