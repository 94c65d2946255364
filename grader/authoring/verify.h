/* Checks a problem as its author would want it checked: the tests obey the bounds, the examples are right, the
 * references agree, the samples get their verdicts, the time limit has its margins, and no wrong mutant of a
 * right solution is accepted. */
#pragma once

#include "judge/judge.h"

typedef enum { SEVERITY_OK, SEVERITY_WARNING, SEVERITY_FAILED } Severity;

/* All text in these is printable. */
typedef struct {
    const char *check; /* "tests", "examples", "references", "explainer", "samples", "margins" or "mutants" */
    Severity severity;
    const char *message;
} Remark;

/* A sample, or a reference that is meant to be accepted. */
typedef struct {
    Source source;
    const char *name;
    const Reference *reference; /* NULL for a sample */
    Verdict expected;
    Verdict verdict;
    double cpu_ms; /* of its slowest test */
} CheckedSolution;

typedef enum {
    MUTANT_UNCOMPILED,
    MUTANT_REJECTED,    /* and its failure was seen again, apart from the judge */
    MUTANT_UNCONFIRMED, /* rejected, but nothing else shows it to be wrong */
    MUTANT_EQUIVALENT,  /* accepted, and the longer comparison found nothing either */
    MUTANT_WRONG,       /* accepted, but the longer comparison shows it to be wrong */
    MUTANT_STATUS_COUNT,
} MutantStatus;

typedef struct {
    const char *file;
    int line;
    const char *kind;
    const char *before;
    const char *after;
    const char *code; /* its line, as changed */
    Verdict verdict;
    MutantStatus status;
    const char *evidence; /* where it fails, or NULL */
    const char *input;    /* if only fuzzing rejects it: the input, which is worth adding as a test */
} Mutant;

typedef struct {
    const char *problem;
    uint64_t seed;
    Remark *remarks;
    size_t remark_count;
    CheckedSolution *solutions;
    size_t solution_count;
    Mutant *mutants;
    size_t mutant_count;
} Verification;

typedef struct {
    uint64_t seed;
    JudgeOptions judge;
    bool mutants;
    /* Optional. Called from any thread, one call at a time. */
    void (*on_progress)(const char *check, size_t done, size_t total);
} VerifyOptions;

/* Fails only if the grader does; the problem's own faults are remarks. */
bool verify_problem(Toolchain *toolchain, const Problem *problem, const VerifyOptions *options, Arena *arena,
                    Verification *verification, Error *error);
size_t verification_count(const Verification *verification, Severity severity);

void verification_to_text(const Verification *verification, bool colour, Buffer *out);
/* The caller deletes it. */
cJSON *verification_to_json(const Verification *verification);
