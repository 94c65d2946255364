/* One judging under way: what its stages share. Each stage fills its own part, in its own arena, so that
 * stages can run side by side. */
#pragma once

#include "judge/fuzzing.h"
#include "judge/run_test.h"

#define NO_TEST SIZE_MAX

typedef struct {
    atomic_bool is_needless; /* an earlier test of its group failed */
    TestResult result;
} TestRun;

/* An input on which the solution failed. */
typedef struct FailingInput {
    TestData data;
    TestResult result;
} FailingInput;

typedef struct {
    Arena arena;
    bool swept;
    size_t swept_count;
    size_t sweep_size;
    FailingInput *in_sweep; /* the sweep's first failure */
    FailingInput *smallest; /* that or the failing test, shrunk */
    const char *explanation_json;
    const Diagnosis *diagnosis;
    const Diagnosis *likely_loop; /* the diagnosis of a time-out, if growth does not explain it */
    bool was_diagnosed;
    bool lacks_diagnosis; /* the sanitizers were needed for one, and could not run */
    bool keeps_state;
    bool answers_vary;
} Search;

/* The sanitizers' pass over some of the inputs that were answered right. */
typedef struct {
    Arena arena;
    const size_t *tests; /* none for the sweep's inputs */
    size_t test_count;
    bool fills_memory; /* it tries other leftovers in unset memory, in place of the sanitizers */
    size_t missed;     /* inputs for which the time did not last */
    Findings findings;
    size_t test; /* of the finding, or NO_TEST */
    TestData data;
    TestData smallest;
    FailingInput *wrong; /* an answer that is simply wrong, which the sweep or a test may have missed */
} SanitizerPass;

typedef struct Judging {
    const Suite *suite;
    Solution solution;
    int jobs;
    const TestCase *tests;
    size_t test_count;
    size_t groups_with_tests;

    pthread_mutex_t lock; /* over the progress, `first_failures` and `arena`, while tests run */
    Arena arena;
    size_t tests_done;
    bool has_slept;
    TestRun *runs;
    size_t *first_failures; /* by group; NO_TEST if it has none */

    Search search;
    SanitizerPass *sanitizer_passes;
    size_t sanitizer_pass_count;
    Arena growth_arena;
    Growth *growth;
    Fuzzing fuzzing;
} Judging;

/* schedule.c: builds, and if that works runs the tests, each group up to its first failure. */
bool run_tests(Judging *judging, Error *error);
/* Makes `test` the first failure of its group. */
void fail_test(Judging *judging, size_t test, TestResult result);
/* The first failing test in judging order, or NO_TEST. */
size_t first_failing_test(const Judging *judging);
/* The group that pays for a failure in the examples, the sweep or the sanitizers. */
size_t paying_group(const Problem *problem);
void show_progress(const Judging *judging, const char *stage);

/* search.c: sweeps, shrinks the failure, and diagnoses it. */
bool search_for_counterexample(Judging *judging, Error *error);
/* The same for a failure that another stage found. */
bool explain_failing_input(Judging *judging, const FailingInput *failing, Error *error);
bool is_shrinking_wanted(const Judging *judging);
FailingInput *new_failing_input(Arena *arena, TestData data, TestResult result);

/* flaky.c: answers that change from run to run, as by the clock. */
/* Sets `answers_vary` if a wrong answer does not repeat in fresh processes. */
bool check_failure_repeats(Judging *judging, const FailingInput *failing, const TokenRules *rules, Error *error);
/* For a wrong answer in a batch that no fresh process confirmed. If the same batch does not repeat it either, sets
 * `answers_vary`, and tries many fresh processes for an `in_sweep`. */
bool pursue_false_alarm(Judging *judging, const Screener *screener, Error *error);

/* other_failures.c: for a plain problem whose first failure has no diagnosis. */
bool diagnose_other_failures(Judging *judging, size_t first_failing, Error *error);

/* diagnose.c: the cause behind one input's result. */
bool diagnose_result(Solution *solution, Bytes input, const TestResult *result, Arena *arena, Findings *findings,
                     Error *error);
/* Whether the compiler warned of it. */
bool is_unset_memory_suspected(const Solution *solution);
/* For an input that was answered right: gives a diagnosis if other leftovers in unset memory make it fail. */
bool diagnose_passing_run(Solution *solution, TestData data, const TokenRules *rules, Arena *arena, Findings *findings,
                          Error *error);
/* For a time-out or too much memory: a diagnosis if its class of growth is not to blame. */
const Diagnosis *diagnose_heaviness(const Solution *solution, const Growth *growth, Verdict verdict, Arena *arena);
/* diagnose_result where only the verdict is known. */
bool diagnose_input(Solution *solution, Bytes input, Verdict verdict, Arena *arena, Findings *findings, Error *error);

/* sanitize.c: splits the sanitizers' work, and does one part of it. */
void plan_sanitizer_passes(Judging *judging);
bool run_sanitizer_pass(Judging *judging, SanitizerPass *pass, Error *error);
/* The diagnosis of an input that was answered right, which covers an answer that changes under the sanitizers. */
bool sanitize_input(Solution *solution, TestData data, Arena *arena, Findings *findings, Error *error);
/* The first pass that found something, or NULL. */
SanitizerPass *first_finding(const Judging *judging);
bool shrink_finding(Judging *judging, SanitizerPass *pass, Error *error);

/* investigate.c: the search, the sanitizers and growth, side by side. */
bool investigate(Judging *judging, Error *error);

/* conclude.c: the verdict, the score and the rest of the report. */
bool conclude(const Judging *judging, Arena *arena, Report *report, Error *error);
