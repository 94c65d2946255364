/* Checks a problem as its author would want it checked: the tests obey the bounds, the examples are right, the
 * references agree, the samples get their verdicts, the time limit has its margins, and no wrong mutant of a
 * right solution is accepted. */
#pragma once

#include "judge/judge.h"

typedef enum { STANDING_OK, STANDING_WARNING, STANDING_FAILED } Standing;

/* All text in these is printable. */
typedef struct {
    const char *check; /* "tests", "examples", "references", "explainer", "samples", "margins" or "mutants" */
    Standing standing;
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
} Solution;

typedef enum {
    FATE_UNCOMPILED,
    FATE_REJECTED,    /* and its failure was seen again, apart from the judge */
    FATE_UNCONFIRMED, /* rejected, but nothing else shows it to be wrong */
    FATE_EQUIVALENT,  /* accepted, and the longer comparison found nothing either */
    FATE_WRONG,       /* accepted, but the longer comparison shows it to be wrong */
    FATE_COUNT,
} Fate;

typedef struct {
    const char *file;
    int line;
    const char *kind;
    const char *before;
    const char *after;
    const char *code; /* its line, as changed */
    Verdict verdict;
    Fate fate;
    const char *evidence; /* where it fails, or NULL */
} Mutant;

typedef struct {
    const char *problem;
    uint64_t seed;
    Remark *remarks;
    size_t remark_count;
    Solution *solutions;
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
size_t verification_count(const Verification *verification, Standing standing);

void verification_to_text(const Verification *verification, bool colour, Buffer *out);
/* The caller deletes it. */
cJSON *verification_to_json(const Verification *verification);
