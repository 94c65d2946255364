/* Searches one solution for its own faults: inputs on which it is wrong, and inputs on which it is slow. Budgets count
 * work and the random numbers follow from the seed and the source, so a search goes the same way on every run.
 * Traces only steer. What counts is decided by `confirm`, on a valid input whose answer the references vouch for. */
#pragma once

#include "suite/suite.h"

/* Starts the warnings that are for a problem's author. */
#define FUZZING_BLAMES_PROBLEM "Fuzzing met a fault of the problem, not of this solution: "

/* The solution, as the searches see it. */
typedef struct {
    const Suite *suite;
    const Source *source;
    const Program *plain;
    const Program *counted;
    CourseRules rules;
    bool *lacks_build; /* is set if the machine kept a copy of the source from being built */
    Limits limits;
    bool is_thorough;
    void *context;
    /* From wire bytes to what the programs read. */
    Bytes *(*convert)(void *context, const Bytes *inputs, size_t count, Arena *arena);
    /* As oracle_check, on what the programs give. */
    bool (*check)(void *context, const Bytes *inputs, const Bytes *given, const Bytes *expected, size_t count,
                  Arena *arena, const char ***faults, Error *error);
    /* Runs one input in a fresh plain process. A failure ends the search. `shape` may be NULL. */
    bool (*confirm)(void *context, TestData data, const char *shape, bool *fails, Error *error);
} FuzzSubject;

/* Why a search could not do all its work. The functions below add to it. */
typedef struct {
    bool is_out_of_time;
    const char *problem_fault; /* a warning for the problem's author, or NULL */
} Shortfall;

bool fuzz_for_wrong_answers(const FuzzSubject *subject, Shortfall *shortfall, Error *error);

/* Patterns on which the solution's steps grow fastest, the slowest at the bounds first. */
typedef struct SlowInputs SlowInputs;

/* Uses the counted program alone. The result lives in `arena`, and needs `subject` to live as long. */
bool fuzz_for_slow_inputs(const FuzzSubject *subject, Arena *arena, SlowInputs **slow, Shortfall *shortfall,
                          Error *error);
/* The slowest pattern as a family for growth_measure; empty unless its steps grow faster than n to this power. */
bool slow_inputs_family(SlowInputs *slow, double power, Arena *arena, InputSet *family, Error *error);
/* Has the subject confirm those that may pass the time limit once they are stretched to the bounds. */
bool slow_inputs_confirm(SlowInputs *slow, Shortfall *shortfall, Error *error);
