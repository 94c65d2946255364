/* The fuzzer's part of a Judging. Its two searches run beside the other checks, and count only if those find nothing.
 */
#pragma once

#include "analysis/fuzz/fuzz.h"

typedef struct {
    struct Judging *judging;
    FuzzSubject subject;
    Arena arena;
    struct FailingInput *found;
    const char *shape; /* of that, or NULL */
    Shortfall shortfall;
    int doubts; /* failures that the references would not vouch for */
    bool lacks_build;
} FuzzSearch;

typedef struct {
    bool ran;
    FuzzSearch for_answers;
    FuzzSearch for_time;
    SlowInputs *slow;
    /* The searches whose findings count, or NULL. Either search can come upon either kind. */
    const FuzzSearch *wrong;      /* a wrong answer or a crash, which costs the paying group */
    const FuzzSearch *over_limit; /* of time or memory, which costs the last group */
} Fuzzing;

/* Searches for wrong answers, after the sweep. */
bool fuzz_answers(struct Judging *judging, Error *error);
/* Searches for slow inputs after growth is measured, and lets growth see the slowest. */
bool fuzz_growth(struct Judging *judging, Error *error);
/* After all other checks: times the slow inputs, and explains what counts. */
bool settle_fuzzing(struct Judging *judging, Error *error);
/* Of both searches together; none if a failure was found anyway. */
Shortfall fuzzing_shortfall(const Fuzzing *fuzzing);
