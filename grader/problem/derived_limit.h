/* The time limit of a plain problem that states none. */
#pragma once

#include "problem/suite.h"

/* From the slowest run of its accepted solutions, rounded up to its time resolution; without any, one second. */
bool derive_time_limit(const Suite *suite, Arena *arena, double *limit_ms, const char **origin, Error *error);
