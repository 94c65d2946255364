/* Which inputs a round of the search for wrong answers tries, and what each is charged. */
#pragma once

#include "analysis/fuzz/candidates.h"
#include "analysis/fuzz/checking.h"

enum {
    ROUNDS = 8,
    SHORT_SCALARS = 32,
    TRIED_SLOTS = 1 << 14,
    LINEAR_STEPS = 20, /* for each scalar */
};

typedef struct {
    Fuzzer fuzzer;
    Goals goals;
    AnswerClasses classes;
    CheckQueue unchecked;
    Work budget;
    Work round_work;
    Work reserve; /* for inputs that cost more than their share */
    Work length_credit;
    size_t round_number;
    size_t scaled_down_count;
    int clues_paid;             /* of their worth */
    FuzzCandidate *corrections; /* for the next round, in `corrections_arena` */
    size_t correction_count;
    Arena corrections_arena;
    uint32_t *tried; /* hashes of recent inputs */
    bool found;
} WrongAnswerSearch;

typedef struct {
    Arena arena;
    FuzzCandidate *candidates;
    size_t count;
} Round;

static inline Work lesser(Work left, Work right) { return left < right ? left : right; }

/* Negative work is a refund. */
void charge_candidate(WrongAnswerSearch *search, const FuzzCandidate *candidate, Work work);
void plan_seeds(WrongAnswerSearch *search, Round *round, bool are_small);
void plan_round(WrongAnswerSearch *search, Round *round);
/* Takes one number of the source a round. Its work comes from the reserve. */
bool plan_scaled_down(WrongAnswerSearch *search, Round *round, Error *error);
