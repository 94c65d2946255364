/* Signs that a solution has a fault that only rare inputs show. They decide how long the search goes on, and where it
 * looks; a plain right solution has none, which keeps it cheap. */
#pragma once

#include "analysis/fuzz/goals.h"

typedef enum {
    CLUE_NONE,
    CLUE_NARROW_TYPE,    /* a number is kept in 1 or 2 bytes */
    CLUE_SPECIAL_VALUE,  /* something is compared with a number that the problem does not explain */
    CLUE_UNTAKEN_BRANCH, /* that depends on the input, and is not held off by an invariant */
    CLUE_RARE_BRANCH,    /* that no test took, and the search did */
    CLUE_COUNT,
} Clue;

Clue clue_of(const Fuzzer *fuzzer, const Goal *goal);
/* How many usual searches all the clues are worth, with the odd numbers in the source. */
int clues_worth(const Fuzzer *fuzzer, const Goals *goals);
/* Adds the constants of those comparisons, which the source may not spell out. */
void clues_extend_dictionary(Fuzzer *fuzzer, const Goals *goals);
