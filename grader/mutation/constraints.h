/* A validator says no without saying how to mend an input, but most ask for what a Signature could have declared. */
#pragma once

#include "value/value.h"

/* The signature, with each constraint added that all of these valid inputs keep: an order, distinct items, indices.
 * A guess that is too strict only narrows a search. */
const Signature *infer_constraints(const Signature *signature, const Bytes *inputs, size_t count, Arena *arena);
