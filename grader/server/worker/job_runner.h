/* Where a worker does a job: a toolchain and the suites last used, kept open from one job to the next.
 *
 * A question is {"problem", "input"}, with {"source", "name", "style"} for a run and without for an explanation.
 * Its answer is {"result"}, or {"error", "bad_input"}. */
#pragma once

#include "server/judge_config.h"
#include "store/server/queue.h"

enum { JOB_RUNNER_SUITES = 16 };

typedef struct {
    const JudgeOptions *options; /* the worker's own */
    Toolchain **toolchain;
    Suite *suites[JOB_RUNNER_SUITES]; /* the latest first */
} JobRunner;

/* Needs the toolchain open. Fails if the grader or the problem does. */
bool job_runner_run(JobRunner *runner, const JudgeConfig *config, const Job *job, Arena *arena, JobResult *outcome,
                    Error *error);
/* Closes the suites and the toolchain. */
void job_runner_close(JobRunner *runner);

/* The outcome of a job that cannot be done: for a submission, IE. */
JobResult job_result_of_failure(const Job *job, const Error *cause, Arena *arena);
