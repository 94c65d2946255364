#include "report/tally.h"

#include "base/text.h"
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

static void add_mark(ScoreSheet *sheet, Mark mark, Arena *arena) {
    *ARENA_PUSH(arena, sheet->marks, sheet->count) = mark;
    sheet->score += mark.score;
    sheet->max_score += mark.max_score;
}

static const char *work_name(const Cohort *cohort, const char *student, const char *problem, Arena *arena) {
    return quote_line(cohort->student_count > 1 ? arena_printf(arena, "%s: %s", student, problem) : problem, arena);
}

static void mark_report(ScoreSheet *sheet, const char *name, const Report *report, Arena *arena) {
    if (report->verdict == VERDICT_IE) {
        sheet->complete = false;
        add_mark(sheet, (Mark){.name = name, .remark = "The grader failed, so this has no score."}, arena);
        return;
    }
    if (report->group_count == 0) {
        Mark whole = {name, report->verdict == VERDICT_AC, report->score, MAX_SCORE, verdict_title(report->verdict)};
        add_mark(sheet, whole, arena);
    }
    for (size_t i = 0; i < report->group_count; i++) {
        const GroupReport *group = &report->groups[i];
        Mark mark = {.passed = group->verdict == VERDICT_AC, .score = group->score, .max_score = group->max_score};
        mark.name = arena_printf(arena, "%s: %s", name, quote_line(group->name, arena));
        mark.remark = verdict_title(group->verdict);
        add_mark(sheet, mark, arena);
    }
}

ScoreSheet tally_score_sheet(const Cohort *cohort, Arena *arena) {
    ScoreSheet sheet = {.complete = true};
    for (size_t i = 0; i < cohort->entry_count; i++) {
        const Report *report = &cohort->entries[i].report;
        mark_report(&sheet, work_name(cohort, report->student, report->problem, arena), report, arena);
    }
    for (size_t i = 0; i < cohort->missing_count; i++) {
        const Missing *missing = &cohort->missing[i];
        Mark mark = {.max_score = MAX_SCORE, .remark = quote_line(missing->reason, arena)};
        mark.name = work_name(cohort, missing->student, missing->problem, arena);
        add_mark(&sheet, mark, arena);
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
    return buffer_finish(&line, arena).data;
}

const char *report_headline(const Report *report, Arena *arena) {
    if (report->verdict == VERDICT_IE)
        return verdict_title(report->verdict);
    return arena_printf(arena, "%s, %d/%d", verdict_title(report->verdict), report->score, MAX_SCORE);
}

const char *report_details(const Report *report, Arena *arena) {
    Buffer text = {0};
    report_to_text(report, false, &text);
    return buffer_finish(&text, arena).data;
}

const char *report_brief(const char *text, Arena *arena) {
    return text_printable(bytes_of(text ? text : ""), BRIEF_BYTES, arena);
}

int report_faulty_line(const Report *report) {
    for (size_t i = 0; i < report->compiler_message_count; i++)
        if (report->compiler_messages[i].is_error && report->compiler_messages[i].line > 0)
            return report->compiler_messages[i].line;
    return report->diagnosis ? report->diagnosis->line : 0;
}
