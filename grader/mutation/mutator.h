/* One input being changed. Every change draws from `random` alone, so the same state makes the same change again.
 * A change may break the bounds: mutator_finish checks them, and the caller asks the validator. */
#pragma once

#include "mutation/dictionary.h"
#include "value/mutate.h"

/* Holds any sum or difference of a few scalars. */
typedef __int128 WideInteger;

typedef struct {
    const Signature *signature;
    Dictionary dictionary;
    const Bytes *donors; /* valid inputs to take pieces from; at least one */
    size_t donor_count;
    Random random;
    size_t most_scalars; /* no argument is made longer than this */
    size_t focus;        /* a place, from 1, near which changes are likelier to matter; or 0 */
    Arena *arena;        /* holds `arguments` */
    Value *arguments;
} Mutator;

typedef struct {
    Leaf *items;
    size_t count;
} LeafList;

/* The arguments in wire bytes that are known to be valid. */
Value *mutator_decode(const Mutator *mutator, Bytes input);
/* Repairs the arguments, and gives their wire bytes; false if they break the bounds. */
bool mutator_finish(Mutator *mutator, Arena *arena, Bytes *input);

static inline int64_t mutator_pick(Mutator *mutator, int64_t low, int64_t high) {
    return random_range(&mutator->random, low, high);
}
/* Below `count`, which is not 0. */
static inline size_t mutator_index(Mutator *mutator, size_t count) { return random_next(&mutator->random) % count; }
static inline bool mutator_chance(Mutator *mutator, int percent) { return mutator_pick(mutator, 1, 100) <= percent; }
/* The same, with the first and the last as likely as all the rest, and the focus likelier still. */
size_t mutator_place(Mutator *mutator, size_t count);
/* From 1 to `most`, each number of digits as likely as the next. */
size_t mutator_magnitude(Mutator *mutator, size_t most);
/* A number from the dictionary, or a power of two. */
int64_t mutator_constant(Mutator *mutator);

/* The scalars of `value`, which is an argument for this parameter or a stretch of one. */
LeafList mutator_leaves(const Mutator *mutator, size_t parameter, Value *value);
/* How many scalars the arguments hold. */
size_t mutator_scalar_count(const Mutator *mutator);

/* Every scalar has an integer code: a char's is its place in the alphabet, and a double's its place on a grid. */
Range leaf_codes(const Parameter *bounds);
int64_t leaf_code(Leaf leaf);
/* Sets the nearest code within the bounds. */
void leaf_set_code(Leaf leaf, WideInteger code);
/* The scalar as a comparison in C sees it. */
int64_t leaf_number(Leaf leaf);
/* Adds as much of `amount` to that as the bounds allow, and gives what is left. */
WideInteger leaf_add(Leaf leaf, WideInteger amount);
/* A code that programs tend to treat specially, in a list of `length`. */
int64_t mutator_telling_code(Mutator *mutator, const Parameter *bounds, size_t length);
