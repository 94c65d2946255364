/* Where a worker does a job: a toolchain and the suites last used, kept open from one job to the next.
 *
 * A question is {"problem", "input"}, with {"source", "name", "style"} for a run and without for an explanation.
 * Its answer is {"result"}, or {"error", "bad_input"}. */
#pragma once

#include "cli/setup.h"
#include "server/terms.h"
#include "store/queue.h"

enum { DESK_SUITES = 16 };

typedef struct {
    Setup *setup;               /* the worker's own options, and its toolchain */
    Suite *suites[DESK_SUITES]; /* the latest first */
} Desk;

/* Needs the toolchain open. Fails if the grader or the problem does. */
bool desk_do(Desk *desk, const Terms *terms, const Job *job, Arena *arena, Outcome *outcome, Error *error);
/* Closes the suites and the toolchain. */
void desk_close(Desk *desk);

/* The outcome of a job that cannot be done: for a submission, IE. */
Outcome outcome_of_failure(const Job *job, const Error *cause, Arena *arena);
