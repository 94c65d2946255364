/* What breeding slow patterns shares with timing them. */
#pragma once

#include "analysis/fuzz/fuzzer.h"

enum {
    BREEDING_WORK = 6 * 1000 * 1000,
    LARGE_WORK = 90 * 1000 * 1000,
    GENERATIONS = 3,
    THOROUGH_GENERATIONS = 12,
    BREEDING_SIZE = 32,
    RUNNERS_UP = 12,
};

typedef struct {
    uint32_t site;
    double count;
    const Pattern *pattern;
} BlockRecord;

typedef struct {
    const Pattern *pattern;
    size_t size;  /* at which it is worth timing */
    double steps; /* that it should take there */
    double power; /* of the block that grows fastest; infinite if a call was stopped */
    size_t number;
} Finalist;

struct SlowInputs {
    Fuzzer fuzzer;
    size_t size;          /* for breeding */
    bool is_large;        /* the bounds are */
    bool has_leapt;       /* in this generation a high count rose by a quarter, or the highest at all */
    double highest_count; /* of any block */
    BlockRecord *records;
    size_t record_count;
    uint16_t *record_numbers;       /* by site, from 1 */
    Pattern runners_up[RUNNERS_UP]; /* the latest that came near the record of all steps */
    size_t runner_up_count;
    Finalist *finalists;
    size_t finalist_count;
};

static inline bool slow_is_thorough(const SlowInputs *slow) { return slow->fuzzer.subject->is_thorough; }

bool slow_search(SlowInputs *slow, Error *error);
/* `steps` is what a call is expected to take, and is set to what one took. */
bool slow_breed_generation(SlowInputs *slow, Work work, bool is_new_size, double *steps, Error *error);
void slow_choose_finalists(SlowInputs *slow);
bool slow_rank_finalists(SlowInputs *slow, size_t size, Error *error);
/* For calls at this size. */
void slow_allow_steps(SlowInputs *slow, size_t size);
double slow_suspect_steps(const SlowInputs *slow);
