/* --assignment and --credit, as `judge`, `grade` and `merge` read them. */
#pragma once

#include "assignment/task.h"
#include "programs/options/setup.h"

/* NULL without --assignment. */
bool assignment_option(const Invocation *invocation, const Assignment **assignment, Error *error);
/* setup_read, then the seed, feedback, credit and rules of `assignment`, which may be NULL. A flag wins over it. */
bool setup_read_assigned(const Invocation *invocation, const Assignment *assignment, Setup *setup, Error *error);
/* The assignment's problem that an argument names, by its id or its path; anything else is an input error. */
bool find_assigned(const Assignment *assignment, const char *name, Arena *arena, const AssignedProblem **problem,
                   Error *error);
