/* Moving an operand of a comparison by a given amount, by a guess at which part of the input it comes from. */
#pragma once

#include "mutation/mutator.h"

/* `operand` is its present value. From the same random state, another `amount` goes to the same part of the input,
 * so a caller can see what one amount did and correct it. */
void adjust_operand(Mutator *mutator, int64_t operand, WideInteger amount);
