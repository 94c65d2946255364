/* Reports for exams. A submission sees each test, so all that it can steer is a way to leak one: its prints
 * and answers, its exit status, the values in a diagnosis, and the fine digits of its time and memory. */
#include "judge/judging.h"

#include <math.h>
#include <string.h>

static double round_up_coarsely(double figure) { return figure <= 1 ? 1 : exp2(ceil(log2(figure))); }

static bool is_example(const Problem *problem, const Report *report, const char *test) {
    for (size_t i = 0; i < report->test_count; i++)
        if (strcmp(report->tests[i].name, test) == 0)
            return problem->groups[0].weight == 0 && strcmp(report->tests[i].group, problem->groups[0].name) == 0;
    return false;
}

void redact(const Problem *problem, Arena *arena, Report *report) {
    report->seed = NULL;
    report->counterexample = NULL;
    for (size_t i = 0; i < report->test_count; i++) {
        TestReport *test = &report->tests[i];
        test->cpu_ms = round_up_coarsely(test->cpu_ms);
        test->wall_ms = round_up_coarsely(test->wall_ms);
        test->memory_kib = (int64_t)round_up_coarsely((double)test->memory_kib);
    }
    if (report->complexity)
        report->complexity->measured =
            (Growth){.time = report->complexity->measured.time, .space = report->complexity->measured.space};
    if (report->diagnosis)
        report->diagnosis->message = arena_printf(arena, "The sanitizers found a fault: %s.", report->diagnosis->kind);
    Failure *failure = report->failure;
    if (failure && failure->test && !is_example(problem, report, failure->test))
        *failure = (Failure){.test = failure->test,
                             .message = arena_printf(arena, "%s on a hidden test.", verdict_title(report->verdict))};
}
