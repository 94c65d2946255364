/* Names the memory error or undefined behaviour behind a run, using a FLAVOR_SANITIZED program. */
#pragma once

#include "toolchain/call.h"

#define UNSET_MEMORY "uninitialised-memory"
#define MISSING_RETURN "missing-return"
#define OUT_OF_STACK "It ran out of stack: the recursion is endless, or a local array is huge."

typedef struct {
    const char *kind; /* such as "heap-buffer-overflow" */
    int line;         /* in the user's file; 0 if unknown */
    const char *file; /* printable; NULL unless the source is several files */
    const char *message;
    const char *source_line; /* printable; NULL if the line is unknown */
    const char *own_message; /* if `message` goes on to another fault, the part before; no format keeps this */
    bool is_on_example;      /* no hidden input had a part in it */
} Diagnosis;

typedef struct {
    bool ran;                   /* false if the sanitizers cannot work here, which never changes a verdict */
    const Diagnosis *diagnosis; /* or NULL */
    bool is_in_result;          /* the fault is in reading what the function returned */
    bool has_unreadable_result; /* the function returned, and the driver could not follow what it gave */
    bool answered;
    Bytes answer;
    /* For the caller to set. */
    bool is_lacking;       /* they were needed, and did not run */
    bool is_plainly_wrong; /* it fails without the sanitizers too */
    bool is_simply_wrong;  /* `answer` is wrong, and unset memory is not why */
    bool answers_vary;
    const Diagnosis *likely_loop; /* as in EndlessLoop */
} Findings;

/* Quotes the line at `place`, which may be nowhere. */
Diagnosis *diagnosis_new(const char *kind, const char *message, const Source *source, SourcePlace place, Arena *arena);

Diagnosis *diagnosis_reworded(const Diagnosis *diagnosis, const char *message, Arena *arena);
/* The first, whose message goes on to the second if that is of another kind and line. */
const Diagnosis *diagnosis_with_second(const Diagnosis *first, const Diagnosis *second, Arena *arena);
/* "line 7", or "line 7 of list.c". */
const char *diagnosis_line_name(const Diagnosis *diagnosis, Arena *arena);

/* The limits of one plain test, with the room that the sanitizers need. Running out of it is not a finding. */
Limits diagnosis_limits(Limits plain);

/* Runs one input, as for program_call, under the limits of a plain test. Leaks are not findings; running out of
 * stack is one only if the plain program `has_died` on this input. */
bool diagnose(const Program *sanitized, const Source *source, Bytes input, Limits limits, bool has_died, Arena *arena,
              Findings *findings, Error *error);
