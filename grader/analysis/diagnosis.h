/* Names the memory error or undefined behaviour behind a run, using a FLAVOR_SANITIZED program. */
#pragma once

#include "toolchain/call.h"

typedef struct {
    const char *kind; /* such as "heap-buffer-overflow" */
    int line;         /* in the user's file; 0 if unknown */
    const char *message;
    const char *source_line; /* printable; NULL if the line is unknown */
} Diagnosis;

typedef struct {
    bool ran;                   /* false if the sanitizers cannot work here, which never changes a verdict */
    const Diagnosis *diagnosis; /* of the first faulty input, confirmed in a fresh process; or NULL */
    size_t input;               /* which one that was */
} Findings;

/* Runs the inputs (as for program_call) in order. `limits` are those of one plain test: the room that the
 * sanitizers need is added here, and running out of it is not a finding. Leaks are not findings either. */
bool diagnose(const Program *sanitized, const Source *source, const Bytes *inputs, size_t count, Limits limits,
              Arena *arena, Findings *findings, Error *error);
/* For one input on which the plain program died: here, running out of stack is a finding too. */
bool diagnose_crash(const Program *sanitized, const Source *source, Bytes input, Limits limits, Arena *arena,
                    Findings *findings, Error *error);
