/* A folder of tests has no sweep and no shrinking, so a cause that its first failure hides is sought in the others. */
#include "judge/judging.h"

#include "analysis/compiler_clues.h"
#include "base/text.h"

#include <string.h>

enum { MOST_TESTS = 24, MOST_FAILURES = 8, SHARE_OF_TIME = 20, LARGEST_TEST_SIZE = 16 * 1024 };

/* With little time, so that only a quick failure counts. */
static bool try_briefly(const Judging *judging, size_t test, TestData data, Arena *arena, TestResult *result,
                        Error *error) {
    const Solution *solution = &judging->solution;
    Limits limits = solution->limits;
    Call call;
    limits.cpu_ms /= SHARE_OF_TIME;
    if (!program_call(solution_program(solution), data.input, limits, NULL, arena, &call, error))
        return false;
    *result = (TestResult){.verdict = call.run.end == END_CANCELLED ? VERDICT_TLE : verdict_of_run(&call.run, limits)};
    return result->verdict != VERDICT_AC ||
           check_answer(solution, data, suite_token_rules(judging->suite, test), call.answer, arena, result, error);
}

/* After a fault that the sanitizers saw, unset memory is still sought: they stop at the first, and rarely see it. */
static bool is_settled(const Judging *judging) {
    const Diagnosis *known = judging->search.diagnosis;
    const JudgeOptions *options = judging->solution.options;
    return known && (!text_ends_with(known->kind, "buffer-overflow") || known->own_message || options->verdict_only ||
                     options->feedback != FEEDBACK_FULL);
}

static void adopt(Search *search, const Diagnosis *found, const char *test) {
    Arena *arena = &search->arena;
    /* A report names two faults at most. */
    const char *message = search->diagnosis && found->own_message ? found->own_message : found->message;
    found = diagnosis_reworded(found,
                               arena_printf(arena, "%s This was seen on test %s, which it also fails.", message,
                                            text_printable_name(test, arena)),
                               arena);
    if (!search->diagnosis)
        search->diagnosis = found;
    else if (strcmp(found->kind, UNSET_MEMORY) == 0)
        search->diagnosis = diagnosis_with_second(search->diagnosis, found, arena);
}

bool diagnose_other_failures(Judging *judging, size_t first_failing, Error *error) {
    Search *search = &judging->search;
    size_t end = judging->test_count - first_failing > MOST_TESTS ? first_failing + MOST_TESTS : judging->test_count;
    for (size_t test = first_failing + 1, failures = 0; test < end && failures < MOST_FAILURES && !is_settled(judging);
         test++) {
        SCOPED_ARENA scratch = {0};
        TestData data;
        TestResult result;
        Findings findings;
        if (judging->tests[test].size > LARGEST_TEST_SIZE)
            continue;
        if (!suite_read(judging->suite, test, &scratch, &data, error) ||
            !try_briefly(judging, test, data, &scratch, &result, error))
            return false;
        if (result.verdict != VERDICT_WA && result.verdict != VERDICT_RE)
            continue;
        failures++;
        if (!diagnose_result(&judging->solution, data.input, &result, &search->arena, &findings, error))
            return false;
        if (findings.diagnosis)
            adopt(search, findings.diagnosis, judging->tests[test].name);
    }
    const Solution *solution = &judging->solution;
    const Build *build = solution_plain_build(solution);
    if (!search->diagnosis && judging->runs[first_failing].result.verdict == VERDICT_WA)
        search->diagnosis = clues_explain_format(build, solution->source, 0, &search->arena)
                                ?: clues_explain_returned_local(build, solution->source, &search->arena);
    return true;
}
