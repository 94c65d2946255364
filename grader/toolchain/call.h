/* Calling a built program. For the function style an input is wire arguments and an answer a wire value;
 * for the stdin style they are the text read and the text printed. Answers are untrusted bytes. */
#pragma once

#include "toolchain/toolchain.h"

typedef struct {
    RunResult run;
    bool answered; /* the function returned; always true for the stdin style */
    Bytes answer;
    /* If the function returned but its result cannot be read, such as an array with no size: why. Else NULL. */
    const char *complaint;
} Call;

typedef struct {
    RunResult run;
    Bytes *answers;
    size_t answered; /* if less than the number of inputs, the process ended on this one */
} Batch;

typedef enum {
    BATCH_RESET,  /* the submission's globals and streams are put back before each call */
    BATCH_SHARED, /* they are not; function style only */
} BatchMode;

/* One input in a fresh process. `cancel` may be NULL. */
bool program_call(const Program *program, Bytes input, Limits limits, const atomic_bool *cancel, Arena *arena,
                  Call *call, Error *error);
/* Many inputs in one process, for speed; `limits` are for all together. It only approximates fresh
 * processes, so confirm what it finds with program_call. Prints that are not answers are dropped. */
bool program_call_many(const Program *program, const Bytes *inputs, size_t count, BatchMode mode, Limits limits,
                       Arena *arena, Batch *batch, Error *error);

/* Splits what came on the answer channel into at most `most` answers, which point into `channel`, and gives their
 * number. It stops at anything that the driver would not have written. */
size_t channel_decode(Bytes channel, Bytes *answers, size_t most, const char **complaint);
