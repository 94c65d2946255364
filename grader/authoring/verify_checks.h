/* The checks behind verify_problem. Each adds its remarks; an input error from one is a fault of the problem. */
#pragma once

#include "authoring/verify.h"

/* Right solutions stay this many times below the time limit, and slow ones this many times above it. */
enum { TIME_MARGIN = 3 };

typedef struct {
    const Suite *suite;
    const Problem *problem;
    const VerifyOptions *options;
    Arena *arena;
    Verification *verification;
    const char *check; /* the one that is running */
} Verifier;

void verifier_remark(Verifier *verifier, Severity severity, const char *format, ...) PRINTF_LIKE(3);
void verifier_progress(const Verifier *verifier, size_t done, size_t total);
/* Such as "1 test" or "2 tests". */
const char *verifier_count(Verifier *verifier, size_t count, const char *noun);
/* For a source that is likely to be rejected: the same verdict and failure as a whole judging, but no score, and
 * analysis only if the tests pass. */
bool verifier_judge_suspect(const Verifier *verifier, const Source *source, int jobs, Arena *arena, Report *report,
                            Error *error);

bool verify_tests(Verifier *verifier, Error *error);
bool verify_examples(Verifier *verifier, Error *error);
bool verify_references(Verifier *verifier, Error *error);
bool verify_explainer(Verifier *verifier, Error *error);
/* Fills in verification->solutions, which the next two use. */
bool verify_samples(Verifier *verifier, Error *error);
bool verify_margins(Verifier *verifier, Error *error);
bool verify_mutants(Verifier *verifier, Error *error);
