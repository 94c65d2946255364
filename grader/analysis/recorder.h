/* Runs a FLAVOR_RECORDED program, whose unset memory holds what the grader chooses. */
#pragma once

#include "analysis/unset_sites.h"
#include "runtime/recorded.h"
#include "toolchain/call.h"

enum { RECORDED_STEPS = 1 << 21 };

/* As an integer or a real of any size, one is far below zero and the other far above. Neither ends a string. */
enum { FILL_NEGATIVE = 0xd5, FILL_POSITIVE = 0x56 };
/* Both are tried, since an index far below zero can land where the stack may grow, and read a zero there. */
static const int FILL_BYTES[] = {FILL_NEGATIVE, FILL_POSITIVE};

typedef struct {
    const Program *program; /* built from marked->source */
    const MarkedSource *marked;
    const Source *source; /* as the user wrote it */
    bool returns_text;    /* it is a function whose result is or holds a string */
    bool returns_nodes;   /* or a list or a tree */
    long most_steps;      /* of one run by recorder_run */
    Limits limits;
} Recorder;

/* The sites from `first` up to `end` hold `byte`, and all others zero. */
typedef struct {
    size_t first;
    size_t end;
    int byte;
} Fill;

typedef struct {
    bool ran;
    Call call;
    Recording recording; /* the submission's to forge */
} RecordedRun;

/* A copy of the program that fills so, and ends after `most_steps` unless that is 0. */
Program recorder_program(const Recorder *recorder, Fill fill, long most_steps, Arena *arena);
/* Runs one input, as for program_call. */
bool recorder_run(const Recorder *recorder, Bytes input, Fill fill, Arena *arena, RecordedRun *run, Error *error);
