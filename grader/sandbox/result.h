/* From a launcher's LaunchResult to the RunResult, or to an error if the machine is what failed. */
#pragma once

#include "sandbox/pool.h"

bool result_collect(const LaunchJob *job, const LaunchResult *outcome, Arena *arena, RunResult *result, Error *error);
