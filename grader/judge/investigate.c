/* What follows the tests: the search for a counterexample, the sanitizers and growth, side by side. */
#include "judge/judging.h"

#include "base/parallel.h"
#include "judge/budget.h"

enum { STEP_GROWTH, STEP_SEARCH, STEP_FIRST_SANITIZER_PASS };

static bool measure_growth(Judging *judging, Error *error) {
    SCOPED_ARENA scratch = {0};
    Solution *solution = &judging->solution;
    size_t test = first_failing_test(judging);
    Verdict verdict = test == NO_TEST ? VERDICT_AC : judging->runs[test].result.verdict;
    InputSet families;
    if (verdict != VERDICT_AC && verdict != VERDICT_TLE && verdict != VERDICT_MLE)
        return true;
    if (test != NO_TEST && judging->runs[test].result.was_idle)
        return true;
    if (!suite_read_growth(judging->suite, &scratch, &families, error))
        return false;
    if (families.count == 0)
        return fuzz_growth(judging, error);
    const Program *counted = solution_variant(solution, FLAVOR_COUNTED);
    if (!counted)
        return true;
    families.inputs = solution_inputs(solution, families.inputs, families.count, &scratch);
    judging->growth = ARENA_NEW(&judging->growth_arena, Growth, 1);
    return growth_measure(counted, &families, solution->limits, &judging->growth_arena, judging->growth, error) &&
           fuzz_growth(judging, error);
}

static bool take_step(void *context, size_t step, Error *error) {
    Judging *judging = context;
    switch (step) {
    case STEP_GROWTH: return measure_growth(judging, error);
    case STEP_SEARCH: return search_for_counterexample(judging, error) && fuzz_answers(judging, error);
    default: return run_sanitizer_pass(judging, &judging->sanitizer_passes[step - STEP_FIRST_SANITIZER_PASS], error);
    }
}

/* A wrong answer from a fresh process counts, whichever stage saw it. */
static void adopt_wrong_answers(Judging *judging) {
    Search *search = &judging->search;
    for (size_t i = 0; i < judging->sanitizer_pass_count; i++) {
        const SanitizerPass *pass = &judging->sanitizer_passes[i];
        search->answers_vary |= pass->findings.answers_vary;
        if (pass->wrong && pass->test == NO_TEST && !search->in_sweep)
            search->in_sweep = pass->wrong;
        else if (pass->wrong && pass->test != NO_TEST &&
                 pass->test < judging->first_failures[judging->tests[pass->test].group])
            fail_test(judging, pass->test, pass->wrong->result);
    }
}

bool investigate(Judging *judging, Error *error) {
    size_t paying = paying_group(judging->solution.problem);
    /* Once the paying group has lost its points, the sanitizers can change neither verdict nor score. */
    if (judging->first_failures[0] == NO_TEST && judging->first_failures[paying] == NO_TEST)
        plan_sanitizer_passes(judging);
    budget_analysis(&judging->solution, &judging->arena);
    show_progress(judging, "analysing");
    if (!parallel_for(STEP_FIRST_SANITIZER_PASS + judging->sanitizer_pass_count, judging->jobs, take_step, judging,
                      error))
        return false;
    adopt_wrong_answers(judging);
    if (!settle_fuzzing(judging, error))
        return false;
    SanitizerPass *finding = first_finding(judging);
    bool is_only_failure = finding && first_failing_test(judging) == NO_TEST && !judging->search.in_sweep;
    return !is_only_failure || finding->fills_memory || !is_shrinking_wanted(judging) ||
           shrink_finding(judging, finding, error);
}
