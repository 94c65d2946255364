/* Finds the loop in which a run is caught. */
#pragma once

#include "analysis/diagnosis.h"
#include "analysis/recorder.h"

#define ENDLESS_LOOP "endless-loop"

typedef struct {
    const Diagnosis *proven; /* it repeats the same steps with the same values; or NULL */
    const Diagnosis *likely; /* else the loop that it was still in when stopped, for a caller who knows more; or NULL */
} EndlessLoop;

bool endless_find(const Recorder *recorder, Bytes input, Arena *arena, EndlessLoop *found, Error *error);
