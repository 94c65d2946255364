/* Finds the variable or block that a run reads before setting it, by experiment: if the run changes with what that
 * memory holds, and with nothing else, it reads it. */
#pragma once

#include "analysis/diagnosis.h"
#include "analysis/recorder.h"

typedef struct {
    const Diagnosis *diagnosis; /* NULL if the run does not depend on unset memory */
    bool is_read_by_name;       /* the line that reads it names it, so the read is no stray from another array */
    bool is_read_by_library;    /* or by the driver, as a string with no end is */
} UnsetRead;

bool unset_find(const Recorder *recorder, Bytes input, Arena *arena, UnsetRead *found, Error *error);
