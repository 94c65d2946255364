/* Moving an operand of a comparison by a given amount, by a guess at which part of the input it comes from. */
#pragma once

#include "mutation/mutator.h"

/* `operand` is its present value. From the same random state, another `amount` goes to the same part of the input,
 * so a caller can see what one amount did and correct it. */
void adjust_operand(Mutator *mutator, int64_t operand, WideInteger amount);
/* Brings the sum of an argument's scalars to this, lengthening it if need be. */
void adjust_sum(Mutator *mutator, size_t parameter, LeafList leaves, WideInteger sum);
