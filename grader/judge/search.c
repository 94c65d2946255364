/* From a sweep of small inputs, or from the failing test, to the smallest failing input and its cause. */
#include "judge/judging.h"

#include "analysis/shrink.h"
#include "analysis/sweep.h"
#include "base/random.h"

enum { STATE_SAMPLES = 512, STATE_SHARE_OF_TIME = 10, EXPLAINED_INPUT_BYTES = 1024 };

static bool is_shrinkable(Verdict verdict) { return verdict == VERDICT_WA || verdict == VERDICT_RE; }

bool is_shrinking_wanted(const Judging *judging) {
    return judging->solution.problem->kind == PROBLEM_TYPED && judging->solution.options->feedback == FEEDBACK_FULL;
}

FailingInput *new_failing_input(Arena *arena, TestData data, TestResult result) {
    FailingInput *failing = ARENA_NEW(arena, FailingInput, 1);
    *failing = (FailingInput){data, result};
    return failing;
}

/* Right in every fresh process, but wrong when called again in the same one? */
static bool check_for_state(Judging *judging, const InputSet *sweep, Error *error) {
    SCOPED_ARENA scratch = {0};
    Search *search = &judging->search;
    Screener screener = screener_of(&judging->solution, NULL);
    screener.mode = BATCH_SHARED;
    screener.limits.cpu_ms /= STATE_SHARE_OF_TIME;
    Bytes inputs[STATE_SAMPLES], expected[STATE_SAMPLES];
    Screening screening;
    Random random = {0};
    if (solution_program(&judging->solution)->style != STYLE_FUNCTION || search->swept_count == 0)
        return true;
    for (size_t i = 0; i < STATE_SAMPLES; i++) {
        size_t drawn = random_next(&random) % search->swept_count;
        inputs[i] = sweep->inputs[drawn];
        expected[i] = sweep->expected[drawn];
    }
    if (!screener_subject(&screener).screen(&screener, inputs, expected, STATE_SAMPLES, &scratch, &screening, error))
        return false;
    if (!pursue_false_alarm(judging, &screener, error))
        return false;
    search->keeps_state = screener.first_wrong.count > 0 && !search->answers_vary;
    return true;
}

static bool run_sweep(Judging *judging, Error *error) {
    Search *search = &judging->search;
    Screener screener = screener_of(&judging->solution, &search->arena);
    Subject subject = screener_subject(&screener);
    InputSet sweep;
    SweepResult result;
    if (!suite_read_sweep(judging->suite, &sweep, error) ||
        !sweep_inputs(&subject, sweep.inputs, sweep.expected, sweep.count, judging->solution.limits.cpu_ms, &result,
                      error))
        return false;
    search->swept = true;
    search->swept_count = result.checked;
    search->sweep_size = sweep.count;
    if (!result.found)
        return pursue_false_alarm(judging, &screener, error) &&
               (search->answers_vary || first_failing_test(judging) != NO_TEST ||
                check_for_state(judging, &sweep, error));
    TestData data = {sweep.inputs[result.checked], sweep.expected[result.checked]};
    search->in_sweep = new_failing_input(&search->arena, data, screener.confirmed);
    return true;
}

static bool shrink_and_explain(Judging *judging, const FailingInput *failing, Error *error) {
    Search *search = &judging->search;
    Screener screener = screener_of(&judging->solution, &search->arena);
    screener.wanted = failing->result.verdict;
    screener.confirmed = failing->result;
    Subject subject = screener_subject(&screener);
    TestData data = failing->data;
    if (!shrink(judging->suite, &subject, &search->arena, &data, error))
        return false;
    search->smallest = new_failing_input(&search->arena, data, screener.confirmed);
    if (!judging->solution.problem->explainer || data.input.size > EXPLAINED_INPUT_BYTES)
        return true;
    SCOPED_JSON explanation = NULL;
    SCOPED_BUFFER text = {0};
    if (!oracle_explain(judging->solution.oracle, data.input, &explanation, error))
        return false;
    json_print(explanation, false, &text);
    search->explanation_json = buffer_finish(&text, &search->arena).data;
    return true;
}

static bool diagnose_failing_input(Judging *judging, const FailingInput *failing, bool is_example, Error *error) {
    Search *search = &judging->search;
    Findings findings;
    if (!failing || search->diagnosis)
        return true;
    if (!diagnose_result(&judging->solution, failing->data.input, &failing->result, &search->arena, &findings, error))
        return false;
    search->was_diagnosed |= findings.ran;
    search->likely_loop = findings.likely_loop;
    search->lacks_diagnosis |= findings.is_lacking;
    if (findings.diagnosis) {
        Diagnosis *diagnosis = ARENA_NEW(&search->arena, Diagnosis, 1);
        *diagnosis = *findings.diagnosis;
        diagnosis->is_on_example = is_example;
        search->diagnosis = diagnosis;
    }
    return true;
}

bool explain_failing_input(Judging *judging, const FailingInput *failing, Error *error) {
    Search *search = &judging->search;
    if (!check_failure_repeats(judging, failing, NULL, error))
        return false;
    bool shrinks = is_shrinkable(failing->result.verdict) && is_shrinking_wanted(judging) && !search->answers_vary;
    return (!shrinks || shrink_and_explain(judging, failing, error)) &&
           diagnose_failing_input(judging, search->smallest, false, error) &&
           diagnose_failing_input(judging, failing, false, error);
}

bool search_for_counterexample(Judging *judging, Error *error) {
    Search *search = &judging->search;
    const Problem *problem = judging->solution.problem;
    size_t test = first_failing_test(judging);
    FailingInput *in_test = NULL;
    bool is_worth_sweeping = problem->kind == PROBLEM_TYPED;
    if (test != NO_TEST) {
        in_test = new_failing_input(&search->arena, (TestData){0}, judging->runs[test].result);
        if (!suite_read(judging->suite, test, &search->arena, &in_test->data, error))
            return false;
        is_worth_sweeping &=
            is_shrinkable(in_test->result.verdict) || judging->tests[test].group > paying_group(problem);
    }
    /* An exam may show what an example alone reveals, so that is looked at first. */
    bool is_example = in_test && judging->tests[test].group == 0 && problem->groups[0].weight == 0;
    if (is_example && !diagnose_failing_input(judging, in_test, true, error))
        return false;
    if (is_worth_sweeping && !run_sweep(judging, error))
        return false;
    const FailingInput *start =
        search->in_sweep && is_shrinkable(search->in_sweep->result.verdict) ? search->in_sweep : in_test;
    if ((in_test && !check_failure_repeats(judging, in_test, suite_token_rules(judging->suite, test), error)) ||
        (!in_test && start && !check_failure_repeats(judging, start, NULL, error)))
        return false;
    if (start && is_shrinkable(start->result.verdict) && is_shrinking_wanted(judging) && !search->answers_vary &&
        !shrink_and_explain(judging, start, error))
        return false;
    return diagnose_failing_input(judging, search->smallest, false, error) &&
           (is_example || diagnose_failing_input(judging, in_test ? in_test : search->in_sweep, false, error)) &&
           (!in_test || problem->kind == PROBLEM_TYPED || diagnose_other_failures(judging, test, error));
}
