/* Runs a solution on a problem's inputs without the judge, as a second opinion on what the judge found. */
#pragma once

#include "judge/judge.h"

typedef struct {
    Program program;
    Limits limits; /* of one input */
} Replay;

typedef struct {
    Verdict verdict;
    double cpu_ms;
} ReplayResult;

/* `SCOPED_REPLAY replay = REPLAY_CLOSED;` is closed at the end of its scope. */
#define SCOPED_REPLAY __attribute__((cleanup(replay_close))) Replay
#define REPLAY_CLOSED ((Replay){.program.fd = -1})

/* A source that does not compile is an input error. */
bool replay_open(const Suite *suite, const Source *source, Limits limits, Replay *replay, Error *error);
void replay_close(Replay *replay);

/* In these `suite` may be any suite of the problem. Each input runs in a fresh process. */
bool replay_test(const Replay *replay, const Suite *suite, size_t test, ReplayResult *result, Error *error);
/* `text` is what --input takes. */
bool replay_text(const Replay *replay, const Suite *suite, const char *text, ReplayResult *result, Error *error);
/* Tries the sweep and then the tests. `failure` says where it first fails, or is NULL. */
bool replay_all(const Replay *replay, const Suite *suite, Arena *arena, const char **failure, Error *error);

Limits limits_with_margin(Limits limits, double factor);
/* A typed problem's wire bytes for a message: on one line, and cut if long. */
const char *quote_input(const Problem *problem, Bytes input, Arena *arena);
/* The input on which a report failed, if only fuzzing found one; else NULL. */
const char *quote_fuzzed_input(const Report *report, Arena *arena);
const char *quote_answer(const Problem *problem, Bytes answer, Arena *arena);
