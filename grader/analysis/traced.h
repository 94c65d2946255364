/* Runs a FLAVOR_TRACED program, whose unset memory holds what the grader chooses. */
#pragma once

#include "analysis/unset_sites.h"
#include "runtime/traced.h"
#include "toolchain/call.h"

enum { TRACED_STEPS = 1 << 21 };

/* As an integer or a real of any size, one is far below zero and the other far above. Neither ends a string. */
enum { FILL_NEGATIVE = 0xd5, FILL_POSITIVE = 0x56 };

typedef struct {
    const Program *program; /* built from marked->source */
    const MarkedSource *marked;
    const Source *source; /* as the user wrote it */
    bool returns_text;    /* it is a function whose result is or holds a string */
    bool returns_nodes;   /* or a list or a tree */
    long most_steps;      /* of one run by tracer_run */
    Limits limits;
} Tracer;

/* The sites from `first` up to `end` hold `byte`, and all others zero. */
typedef struct {
    size_t first;
    size_t end;
    int byte;
} Fill;

typedef struct {
    bool ran;
    Call call;
    TraceRecord record; /* the submission's to forge */
} TracedRun;

/* A copy of the program that fills so, and ends after `most_steps` unless that is 0. */
Program tracer_program(const Tracer *tracer, Fill fill, long most_steps, Arena *arena);
/* Runs one input, as for program_call. */
bool tracer_run(const Tracer *tracer, Bytes input, Fill fill, Arena *arena, TracedRun *run, Error *error);
