/* Where a worker does a job: a toolchain and the suites last used, kept open from one job to the next.
 *
 * A question is {"kind", "problem", "assignment", "exam"}, and by its kind: for "explanation", {"input"}; for "run",
 * {"input", "source", "name", "style"}; for "fix", {"source", "name", "style", "report"}.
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

/* All that one job is done by. */
typedef struct {
    const Job *job;
    const cJSON *question; /* NULL for a submission */
    SubmittedFile file;
    const Problem *problem; /* NULL if the server no longer has it */
    uint64_t seed;
    JudgeOptions options;
    Source *provided; /* the teacher's files */
    size_t provided_count;
} JobPlan;

/* Gathers the server's settings and the assignment's. An input error means that this worker must refuse the work. */
bool job_plan(const JobRunner *runner, Database *database, ProblemSet *problems, const Job *job, Arena *arena,
              JobPlan *plan, Error *error);
/* Needs the toolchain open. Fails if the grader or the problem does. A submission's report is whole, even in an exam:
 * the server cuts it for each reader. */
bool job_runner_run(JobRunner *runner, const JobPlan *plan, Arena *arena, JobResult *outcome, Error *error);
/* Closes the suites and the toolchain. */
void job_runner_close(JobRunner *runner);

/* The outcome of a job that cannot be done: for a submission, IE. */
JobResult job_result_of_failure(const JobPlan *plan, const Error *cause, Arena *arena);
