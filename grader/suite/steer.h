/* Tests for a problem that has no generator, found by mutating valid inputs under the eye of its reference: inputs that
 * take the branches which the other tests miss, and each kind of answer at every size. Random inputs would give one
 * answer nearly always (text that is not balanced), or fail a strict validator. The same seed gives the same tests. */
#pragma once

#include "suite/drafts.h"
#include "suite/oracle.h"

/* The short valid inputs among the other tests. */
typedef struct {
    Arena arena;
    Bytes *inputs;
    size_t count;
} SteeringSeeds;

void steering_add_seed(SteeringSeeds *seeds, Bytes input);
/* Sends inputs that the validator accepts, and that the reference solves in a few million steps. */
bool steer_tests(const Problem *problem, Oracle *oracle, uint64_t seed, const SteeringSeeds *seeds, DraftSink sink,
                 void *context, Error *error);
