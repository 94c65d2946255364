/* Making the next input to try, for a goal or for none. */
#pragma once

#include "analysis/fuzz/goals.h"

/* An attempt to give a comparison an outcome, in a form that can be repeated with another amount. */
typedef struct {
    Random random;
    size_t most_scalars;
    uint16_t site;
    Outcome outcome;
    uint16_t former_outcomes;
    size_t focus;
    int64_t operand;
    WideInteger gap;    /* on the parent */
    WideInteger amount; /* 0 if there was no attempt */
    int corrections;
} Adjustment;

typedef struct {
    FuzzInput made;
    Goal *goal;                /* or NULL */
    const CorpusEntry *parent; /* or NULL */
    Adjustment adjustment;
    bool is_well_aimed; /* so that it may be worth more than its goal's share */
    bool is_from_reserve;
    int64_t step_limit; /* of its trace; 0 for none */
    Work expected_work;
    size_t number;
} FuzzCandidate;

typedef struct {
    size_t ordinary; /* the most scalars for a random change */
    size_t aimed;    /* for an adjustment */
    size_t from_reserve;
    size_t linear; /* for an adjustment of a linear input */
} SizeAllowance;

/* Each of these fills in the candidate's size, and is false if what it made breaks the bounds. */
bool candidate_from_pattern(Fuzzer *fuzzer, size_t size, Arena *arena, FuzzCandidate *candidate);
bool candidate_of_runs(Fuzzer *fuzzer, size_t size, Arena *arena, FuzzCandidate *candidate);
bool candidate_at_extremes(Fuzzer *fuzzer, size_t size, Arena *arena, FuzzCandidate *candidate);
/* A short input, stretched so that its length or some count in it is about `length`, or a little past it. */
bool candidate_at_length(Fuzzer *fuzzer, size_t length, Arena *arena, FuzzCandidate *candidate);
bool candidate_from_donor(Fuzzer *fuzzer, size_t most_scalars, Arena *arena, FuzzCandidate *candidate);
bool candidate_for_goal(Fuzzer *fuzzer, Goal *goal, SizeAllowance allowance, Arena *arena, FuzzCandidate *candidate);
/* Makes the input of a candidate whose adjustment is set. */
bool candidate_adjust(Fuzzer *fuzzer, Arena *arena, FuzzCandidate *candidate);

/* From what an adjustment did to its comparison, works out the amount that should have been. False if it worked, or
 * if that cannot be told. */
bool candidate_learn(FuzzCandidate *candidate, const Trace *trace);
