/* A timed interview on standard input and output, kept in the user's history. */
#pragma once

#include "judge/judge.h"
#include "store/history/history.h"

enum { DEFAULT_MINUTES = 45 };

typedef struct {
    const char *problem;       /* as the user named it; NULL for the one most due */
    int64_t minutes;           /* 0 for the default */
    bool fresh;                /* do not offer to resume */
    bool saves_debrief;        /* the caller does, so that the candidate need not be told how */
    uint64_t seed;             /* of a new interview: its tables and its tests */
    const uint64_t *test_seed; /* if the user chose one; else NULL */
    JudgeOptions judge;        /* with its catalog */
    Toolchain *toolchain;
} PracticeOptions;

/* Returns when the interview is over or the candidate leaves. `record` is how it then stands.
 * Call it before any thread starts. */
bool practice_run(const PracticeOptions *options, History *history, Arena *arena, InterviewRecord *record,
                  Error *error);
