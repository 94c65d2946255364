/* From a launcher's Outcome to the RunResult, or to an error if the machine is what failed. */
#pragma once

#include "sandbox/pool.h"

bool result_collect(const Job *job, const Outcome *outcome, Arena *arena, RunResult *result, Error *error);
