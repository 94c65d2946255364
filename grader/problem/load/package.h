/* Loading a Kattis problem package, in the legacy or the 2025-09 format. */
#pragma once

#include "problem/problem.h"

/* Whether it has a problem.yaml or data/secret/, or data/sample/ and no other tests. */
bool is_package(const char *folder);
/* Fills all of a zeroed `problem` but its id, which must be set. `flags` are added to the package's own validator
 * flags, or NULL. A package that needs a feature which the grader lacks is refused with the feature named. */
bool package_load(const char *folder, const char *flags, Arena *arena, Problem *problem, Error *error);
