#include "base/machine.h"
#include "programs/grader/assignment_options.h"
#include "programs/grader/handlers.h"
#include "programs/grader/save_input.h"
#include "programs/options/deliver.h"
#include "programs/options/setup.h"

#include <stdio.h>
#include <string.h>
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

static bool find_task(const Invocation *invocation, const Assignment *assignment, Setup *setup, Task *task,
                      Error *error) {
    Arena *arena = invocation->arena;
    const AssignedProblem *assigned = NULL;
    const char *name = invocation->operands[0];
    if (!setup_read_assigned(invocation, assignment, setup, error))
        return false;
    setup->judge.problem_name = name;
    if (!assignment)
        return catalog_find(&setup->catalog, name, arena, &task->problem, error);
    if (!find_assigned(assignment, name, arena, &assigned, error))
        return false;
    setup->judge.problem_name =
        strchr(assigned->name, '/') ? assignment_path(assignment, assigned->name, arena) : assigned->name;
    return task_load(assignment, assigned, &setup->catalog, arena, task, error);
}

static bool judge_files(const Invocation *invocation, const Assignment *assignment, Setup *setup, Cohort *cohort,
                        Error *error) {
    Task task = {0};
    Source source;
    Report report;
    double drawn_ms = 0;
    if (!find_task(invocation, assignment, setup, &task, error) ||
        !source_load_all(invocation->operands + 1, invocation->operand_count - 1, invocation->arena, &source, error))
        return false;
    source = task_source(&task, &source, invocation->arena);
    JudgeOptions options = setup->judge;
    if (isatty(STDERR_FILENO)) {
        options.on_progress = draw_progress;
        options.progress_context = &drawn_ms;
        draw_progress(&drawn_ms, "preparing the tests", 0, 0);
    }
    bool judged = save_input_check(invocation, &options, error) && setup_open_suite(setup, task.problem, error) &&
                  judge(setup->suite, &source, &options, invocation->arena, &report, error);
    if (options.on_progress)
        fputs(CLEAR_LINE, stderr);
    if (!judged || !save_input(invocation, task.problem, &report, error))
        return false;
    *cohort = cohort_of_one(&report, invocation->arena);
    cohort->assignment = assignment;
    entry_add_source(cohort->entries, &source, invocation->arena);
    return true;
}

bool command_judge(const Invocation *invocation, ExitStatus *status, Error *error) {
    SCOPED_SETUP setup = {0};
    const Assignment *assignment = NULL;
    Cohort cohort;
    if (!deliver_check(invocation, error))
        return false;
    if (!assignment_option(invocation, &assignment, error)) {
        /* The teacher's mistake must not reach a platform as the student's 0. */
        Error cause = *error;
        cause.kind = ERROR_INTERNAL;
        deliver_failure(invocation, invocation->operands[0], invocation->operands[1], &cause);
        return false;
    }
    if (!judge_files(invocation, assignment, &setup, &cohort, error)) {
        deliver_failure(invocation, invocation->operands[0], invocation->operands[1], error);
        return false;
    }
    *status = report_status(&cohort.entries->report, setup.min_score);
    return deliver_cohort(invocation, &cohort, error);
}
