/* The time limit of a plain problem that states none. */
#pragma once

#include "suite/oracle.h"

/* From the slowest run of its accepted solutions, rounded up to its time resolution; without any, one second.
 * The measurement is cached under `key`. */
bool derive_time_limit(const Problem *problem, const Oracle *oracle, Digest key, Arena *arena, double *limit_ms,
                       const char **origin, Error *error);
