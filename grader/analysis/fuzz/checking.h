/* Inputs that wait to be compared with the reference. They are kept until there are many, since each comparison
 * starts a process. */
#pragma once

#include "analysis/fuzz/fuzzer.h"

typedef struct {
    Bytes input;
    Bytes answer; /* with no `data`, the plain program is asked */
} UncheckedInput;

typedef struct {
    Arena arena;
    UncheckedInput *items;
    size_t count;
    Work work; /* that went into them */
} CheckQueue;

void check_queue_add(CheckQueue *queue, UncheckedInput item, Work work);
/* Empties it. `found` is set once the subject confirms a failure. */
bool check_queue_flush(CheckQueue *queue, Fuzzer *fuzzer, bool *found, Error *error);
