/* From an input that meets a small threshold to one that may meet a larger threshold in the same way. */
#pragma once

#include "mutation/mutator.h"

/* Repeats a few stretches, and raises a few values, by the difference of the two. The same random state picks the same
 * places whatever `to` is, so what works for one threshold can be done again for another. */
void enlarge_input(Mutator *mutator, int64_t from, int64_t to);
