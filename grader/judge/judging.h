/* One judging under way: what its stages share. Each stage fills its own part, in its own arena, so that
 * stages can run side by side. */
#pragma once

#include "judge/trial.h"

#define NO_TEST SIZE_MAX

typedef struct {
    atomic_bool is_needless; /* an earlier test of its group failed */
    Trial trial;
} TestRun;

/* An input on which the entrant failed. */
typedef struct {
    TestData data;
    Trial trial;
} Miss;

typedef struct {
    Arena arena;
    bool swept;
    size_t swept_count;
    size_t sweep_size;
    Miss *in_sweep; /* the sweep's first failure */
    Miss *smallest; /* that or the failing test, shrunk */
    const char *explanation_json;
    const Diagnosis *diagnosis;
    bool was_diagnosed;
    bool keeps_state;
} Search;

/* The sanitizers' pass over some of the inputs that were answered right. */
typedef struct {
    Arena arena;
    const size_t *tests; /* none for the sweep's inputs */
    size_t test_count;
    size_t missed; /* inputs for which the time did not last */
    Findings findings;
    size_t test; /* of the finding, or NO_TEST */
    TestData data;
    TestData smallest;
} Inspection;

typedef struct {
    const Suite *suite;
    Entrant entrant;
    int jobs;
    const TestCase *tests;
    size_t test_count;

    pthread_mutex_t lock; /* over the progress, `first_failures` and `arena`, while tests run */
    Arena arena;
    size_t tests_done;
    TestRun *runs;
    size_t *first_failures; /* by group; NO_TEST if it has none */

    Search search;
    Inspection *inspections;
    size_t inspection_count;
    Arena growth_arena;
    Growth *growth;
} Judging;

/* schedule.c: builds, and if that works runs the tests, each group up to its first failure. */
bool run_tests(Judging *judging, Error *error);
/* The first failing test in judging order, or NO_TEST. */
size_t first_failing_test(const Judging *judging);
/* The group that pays for a failure in the examples, the sweep or the sanitizers. */
size_t paying_group(const Problem *problem);
void show_progress(const Judging *judging, const char *stage);

/* search.c: sweeps, shrinks the failure, and diagnoses it. */
bool search_for_counterexample(Judging *judging, Error *error);
bool is_shrinking_wanted(const Judging *judging);
/* The diagnosis of an input on which the plain program got `verdict`. */
bool diagnose_input(Entrant *entrant, Bytes input, Verdict verdict, Arena *arena, Findings *findings, Error *error);

/* inspect.c: splits the sanitizers' work, and does one part of it. */
void plan_inspections(Judging *judging);
bool inspect(Judging *judging, Inspection *inspection, Error *error);
/* The diagnosis of an input that was answered right, which covers an answer that changes under the sanitizers. */
bool inspect_input(Entrant *entrant, TestData data, Arena *arena, Findings *findings, Error *error);
/* The first inspection that found something, or NULL. */
Inspection *first_finding(const Judging *judging);
bool shrink_finding(Judging *judging, Inspection *inspection, Error *error);

/* investigate.c: the search, the sanitizers and growth, side by side. */
bool investigate(Judging *judging, Error *error);

/* conclude.c: the verdict, the score and the rest of the report. */
bool conclude(const Judging *judging, Arena *arena, Report *report, Error *error);

/* redact.c: takes out what would reveal a test beyond the examples. */
void redact(const Problem *problem, Arena *arena, Report *report);
