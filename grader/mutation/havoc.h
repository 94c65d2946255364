/* Random changes to an input, of the kinds that turn up faults. */
#pragma once

#include "mutation/mutator.h"

/* Makes one change, of any kind. */
void havoc_change(Mutator *mutator);
/* Changes one scalar, which makes a neighbour of the input. */
void havoc_change_scalar(Mutator *mutator);
/* Fills each sequence with a short cycle of telling values, such as 2 0 2 0, which makes counts and totals extreme. */
void havoc_repeat_cycles(Mutator *mutator);
/* Starts again from a donor, brought to the same lengths, and keeps some of the present input's scalars. */
void havoc_move_into_donor(Mutator *mutator);
