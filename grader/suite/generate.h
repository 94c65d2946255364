/* Makes a typed problem's records: inputs from its examples, its generator and its types, checked against
 * the bounds and the validator, and answered by its first reference. */
#pragma once

#include "suite/oracle.h"
#include "suite/records.h"

/* Appends the tests, the growth families and the generator's own sweep inputs to `fd`, in any order. */
bool generate_tests(const Problem *problem, Oracle *oracle, uint64_t seed, int jobs, int fd, Error *error);
/* Appends the sweep that follows from the types to `fd`, in order. */
bool generate_sweep(const Problem *problem, Oracle *oracle, uint64_t seed, int fd, Error *error);
