/* The problem's references, for inputs that its author never saw. A reference that fails on one, or that another
 * contradicts, is the problem's fault: the input is left out, and the solution is never charged for it. */
#pragma once

#include "suite/suite.h"

typedef struct {
    const Suite *suite;
    const Reference *reference; /* the one of the lowest time class that takes inputs of any size */
    Program program;            /* built on first use */
    size_t failures;
} ReferenceCheck;

ReferenceCheck reference_check_open(const Suite *suite);
void reference_check_close(ReferenceCheck *references);
/* That reference's time grows as n to this power; negative if the problem does not say. */
double reference_check_power(const ReferenceCheck *references);

/* An answer has no `data` if the reference failed to give it. `limits` are for one process. */
bool reference_check_answer(ReferenceCheck *references, const Bytes *inputs, size_t count, Limits limits, Arena *arena,
                            Bytes **answers, Error *error);
/* Whether `data` can be held against a solution: a reference gives that answer within `limits`, in a fresh process
 * and with no undefined behaviour, and none gives another. */
bool references_confirm(const Suite *suite, TestData data, Limits limits, bool *vouches, Error *error);
