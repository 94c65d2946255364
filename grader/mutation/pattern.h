/* An input described without its size, such as "falling by 2, then all zero", so that what is slow at a small size
 * can be made again at the bound. */
#pragma once

#include "mutation/mutator.h"

enum { MOST_FUZZED_SCALARS = 1 << 21 };
enum { PATTERN_GENES = 12, PATTERN_PARAMETERS = 4 };

/* Each gene seeds the draws for one trait of one argument. Parameters past the last row use the rows again. */
typedef struct {
    uint64_t genes[PATTERN_PARAMETERS][PATTERN_GENES];
    bool must_fit; /* a ramp that would pass the bounds is flattened, rather than cut off or started again */
} Pattern;

Pattern pattern_draw(Random *random);
/* Draws one trait anew. */
void pattern_mutate(Pattern *pattern, const Signature *signature, Random *random);

/* The size past which the pattern's input grows no more. */
size_t pattern_largest(const Pattern *pattern, const Signature *signature);
/* Sets the mutator's arguments to the pattern at about this size, and leaves its `random` as it was. */
void pattern_expand(const Pattern *pattern, size_t size, Mutator *mutator);
/* In a few words, as the shape of a test is. */
const char *pattern_describe(const Pattern *pattern, const Mutator *mutator, Arena *arena);
