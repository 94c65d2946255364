/* A fault behind a threshold, such as a buffer of 4096, needs a long input of just the right shape. With the threshold
 * made 2, a tiny input shows it. So a copy of the solution is built that way, and one with 8. Ways to enlarge the first
 * copy's failing inputs are tried on the second, and those that work there are used for the real threshold.
 * The copies only suggest inputs: what they do is never held against the solution. */
#pragma once

#include "analysis/fuzz/fuzzer.h"

/* The source's numbers from `least` on that could be a length or a count. Gives how many. */
size_t list_thresholds(const Fuzzer *fuzzer, int64_t least, Arena *arena, size_t **lengths);
/* Builds a counted copy with all of those made small, and gives its dictionary, which is in the same order. False if
 * there is none, or if the copy cannot be built. The caller closes it. */
bool scaled_down_copy(Fuzzer *fuzzer, int64_t least, Arena *arena, Program *copy, Dictionary *dictionary);

/* Gives inputs within the bounds that may show a fault at this number of the source; often none. */
bool scaled_down_suggest(Fuzzer *fuzzer, int64_t threshold, Arena *arena, FuzzInput **inputs, size_t *count,
                         Error *error);
