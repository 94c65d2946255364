/* Looks for the first input of a set on which a solution fails. */
#pragma once

#include "analysis/subject.h"

typedef struct {
    bool found;
    size_t checked; /* the inputs before the failure; without one, all of them unless the budget ran out */
} SweepResult;

bool sweep_inputs(const Subject *subject, const Bytes *inputs, const Bytes *expected, size_t count,
                  double budget_cpu_ms, SweepResult *result, Error *error);
