/* Random changes to an input, of the kinds that turn up faults. */
#pragma once

#include "mutation/mutator.h"

/* Makes one change, of any kind. */
void havoc_change(Mutator *mutator);
/* Changes one scalar, which makes a neighbour of the input. */
void havoc_change_scalar(Mutator *mutator);
/* Fills each sequence with a short cycle of telling values, such as 2 0 2 0, which makes counts and totals extreme. */
void havoc_repeat_cycles(Mutator *mutator);
/* Makes each list a few single scalars and runs of equal ones, with telling values and lengths. */
void havoc_lay_runs(Mutator *mutator);
/* Fills each with the largest value that the bounds, or a number of the source, allow: in all places, in every second,
 * or in one. The rest get the least. */
void havoc_fill_extremes(Mutator *mutator);
/* Starts again from a donor, mostly brought to the same lengths, and keeps some of the present input's scalars. */
void havoc_move_into_donor(Mutator *mutator);
