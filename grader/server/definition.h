/* What a server asks of an assignment's definition, beyond its being well formed. */
#pragma once

#include "assignment/assignment.h"
#include "server/problem_set.h"

/* The server must have its problems, and run the checks that its rules need; its id, if it has one, must be fit for an
 * address. */
bool definition_check(const Assignment *definition, const ProblemSet *problems, const JudgeOptions *options,
                      Error *error);
/* Whether `entry`, which may be NULL, is the problem that is meant: a path never means a built-in one. */
bool definition_means(const AssignedProblem *problem, const ProblemEntry *entry);
/* An id that recalls a title or a file's name. */
const char *definition_make_id(const char *title, Arena *arena);
