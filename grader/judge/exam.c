/* Reports for exams. A submission sees each hidden test, so whatever it can steer is a way to leak one: its prints
 * and answers, the line and kind of a fault, its time and memory, its growth, which test fails first. The report is
 * therefore built anew, and a field that is not named here stays out. */
#include "judge/report.h"

#include <string.h>

static bool has_examples(const Report *report) { return report->group_count > 0 && report->groups[0].max_score == 0; }

static void copy_groups(const Report *full, Arena *arena, Report *shown) {
    shown->group_count = full->group_count;
    shown->groups = ARENA_NEW(arena, GroupReport, full->group_count);
    for (size_t i = 0; i < full->group_count; i++) {
        const GroupReport *group = &full->groups[i];
        bool shows_count = group->verdict == VERDICT_AC || (i == 0 && has_examples(full));
        shown->groups[i] = (GroupReport){.name = group->name,
                                         .verdict = group->verdict,
                                         .score = group->score,
                                         .max_score = group->max_score,
                                         .passed = shows_count ? group->passed : 0,
                                         .total = group->total};
    }
}

/* The examples come first, and each runs in a process that has seen no other test. */
static void copy_examples(const Report *full, Report *shown) {
    shown->tests = full->tests;
    while (has_examples(full) && shown->test_count < full->test_count &&
           strcmp(full->tests[shown->test_count].group, full->groups[0].name) == 0)
        shown->test_count++;
}

static Failure *failure_to_show(const Report *full, Arena *arena) {
    if (!full->failure || full->verdict == VERDICT_CE || (has_examples(full) && full->groups[0].verdict != VERDICT_AC))
        return full->failure;
    Failure *failure = ARENA_NEW(arena, Failure, 1);
    if (full->verdict == VERDICT_IE)
        failure->message = "The grader failed. The cause may quote a test, so it is not shown in an exam.";
    else
        *failure = (Failure){.test = HIDDEN_TEST,
                             .message = arena_printf(arena, "%s on a hidden test.", verdict_title(full->verdict))};
    return failure;
}

Report report_for_exam(const Report *report, Arena *arena) {
    size_t source_warnings = (size_t)report->source_warning_count;
    Report shown = {
        .is_for_exam = true,
        .problem = report->problem,
        .submission = report->submission,
        .student = report->student,
        .time_limit_ms = report->time_limit_ms,
        .memory_limit_kib = report->memory_limit_kib,
        /* Settled before any test runs. */
        .style = report->style,
        .compiler_output = report->compiler_output,
        .compiler_messages = report->compiler_messages,
        .compiler_message_count = report->compiler_message_count,
        .warnings = report->warnings,
        .warning_count = source_warnings <= report->warning_count ? source_warnings : 0,
        .source_warning_count = report->source_warning_count,
        /* What a submission can still learn from. */
        .verdict = report->verdict,
        .score = report->score,
        .partial = report->partial ? "A check could not run on this machine." : NULL,
        .failure = failure_to_show(report, arena),
        .diagnosis = report->diagnosis && report->diagnosis->is_on_example ? report->diagnosis : NULL,
    };
    shown.checks[CHECK_TESTS] = report->checks[CHECK_TESTS];
    copy_groups(report, arena, &shown);
    copy_examples(report, &shown);
    return shown;
}
