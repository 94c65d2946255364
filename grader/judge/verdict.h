/* Verdicts, and the one function that turns the facts of a run into one. */
#pragma once

#include "sandbox/sandbox.h"

typedef enum {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_RE,
    VERDICT_SV,
    VERDICT_CE,
    VERDICT_IE,
    VERDICT_COUNT,
} Verdict;

#define SLEPT_TOO_LONG "It was idle for longer than a judging allows in all: it sleeps, or waits for something."

/* "WA" and "Wrong answer". */
const char *verdict_code(Verdict verdict);
const char *verdict_title(Verdict verdict);
bool verdict_from_code(const char *code, Verdict *verdict);

/* AC here means that the run ended well; its answer is still to be checked. */
Verdict verdict_of_run(const RunResult *run, Limits limits);
/* What happened, in plain words, for a run whose verdict is not AC. */
const char *verdict_explain_run(const RunResult *run, Limits limits, Arena *arena);
