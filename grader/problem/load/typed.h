/* Loading a typed problem: a folder with a problem.json. */
#pragma once

#include "problem/problem.h"

/* Fills all of a zeroed `problem` but its id, which must be set. An error names the file and the key. */
bool typed_problem_load(const char *folder, Arena *arena, Problem *problem, Error *error);
