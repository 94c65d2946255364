/* The solution under study, as the sweep and the shrinker see it. Inputs and answers are wire bytes. */
#pragma once

#include "base/arena.h"

typedef struct {
    bool *suspect;   /* for each input screened: it failed, or its process ended on it */
    size_t screened; /* at least 1; fewer than were given if the process ended early */
    double cpu_ms;
} Screening;

typedef struct {
    /* Tries many inputs in one process. It can raise false alarms. */
    bool (*screen)(void *context, const Bytes *inputs, const Bytes *expected, size_t count, Arena *arena,
                   Screening *screening, Error *error);
    /* Tries one in a fresh process. Only this counts. */
    bool (*confirm)(void *context, Bytes input, Bytes expected, bool *fails, Error *error);
    void *context;
    double confirm_ms; /* what a false alarm takes from a budget: a fixed figure, so that runs repeat */
} Subject;
