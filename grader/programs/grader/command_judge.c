#include "base/machine.h"
#include "programs/grader/handlers.h"
#include "programs/options/deliver.h"
#include "programs/options/setup.h"

#include <stdio.h>
#include <unistd.h>

enum { REDRAW_EVERY_MS = 40 };

#define CLEAR_LINE "\r                                \r"

static void draw_progress(void *context, const char *stage, size_t done, size_t total) {
    double *drawn_ms = context;
    bool is_counting = done > 0 && done < total;
    if (is_counting && machine_now_ms() - *drawn_ms < REDRAW_EVERY_MS)
        return;
    *drawn_ms = machine_now_ms();
    if (is_counting)
        fprintf(stderr, CLEAR_LINE "%s %zu of %zu", stage, done, total);
    else
        fprintf(stderr, CLEAR_LINE "%s", stage);
}

static bool judge_file(const Invocation *invocation, Setup *setup, Report *report, Error *error) {
    const Problem *problem;
    Source source;
    double drawn_ms = 0;
    if (!setup_read_problem(invocation, setup, &problem, error) ||
        !source_load_all(invocation->operands + 1, invocation->operand_count - 1, invocation->arena, &source, error))
        return false;
    JudgeOptions options = setup->judge;
    if (isatty(STDERR_FILENO)) {
        options.on_progress = draw_progress;
        options.progress_context = &drawn_ms;
        draw_progress(&drawn_ms, "preparing the tests", 0, 0);
    }
    bool judged = setup_open_suite(setup, problem, error) &&
                  judge(setup->suite, &source, &options, invocation->arena, report, error);
    if (options.on_progress)
        fputs(CLEAR_LINE, stderr);
    return judged;
}

bool command_judge(const Invocation *invocation, ExitStatus *status, Error *error) {
    SCOPED_SETUP setup = {0};
    Report report;
    if (!deliver_check(invocation, error))
        return false;
    if (!judge_file(invocation, &setup, &report, error)) {
        deliver_failure(invocation, invocation->operands[0], invocation->operands[1], error);
        return false;
    }
    *status = report_status(&report, setup.min_score);
    return deliver_report(invocation, &report, error);
}
