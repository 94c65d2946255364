/* Seeded random numbers (SplitMix64): the same on every machine. Not for secrets. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t mixed = random->state += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31);
}

/* From `low` to `high`, both included. */
static inline int64_t random_range(Random *random, int64_t low, int64_t high) {
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    uint64_t drawn = random_next(random);
    return (int64_t)((uint64_t)low + (span == 0 ? drawn : drawn % span));
}
