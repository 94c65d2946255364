/* One loop, spread over threads. */
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef bool (*ParallelStep)(void *context, size_t index, Error *error);

/* Starts step(0) to step(count - 1) in that order on up to `jobs` threads, the caller's among them.
 * After a failure no new step starts, and the failure with the lowest index is returned. */
bool parallel_for(size_t count, int jobs, ParallelStep step, void *context, Error *error);
