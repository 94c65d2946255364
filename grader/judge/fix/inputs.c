#include "judge/fix/search.h"

#include "judge/run_test.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_TESTS = 20, SMALL_TYPED_SIZE = 60, LARGEST_BYTES = 256 * 1024, LARGEST_SLOW_BYTES = 2048 };

static size_t add_test(FixSearch *search, TestData data, const TokenRules *rules) {
    for (size_t i = 0; i < search->test_count; i++)
        if (bytes_equal(search->tests[i].data.input, data.input))
            return i;
    if (search->test_count == MOST_SCREEN_TESTS || data.input.size + data.expected.size > LARGEST_BYTES)
        return MOST_SCREEN_TESTS;
    search->tests[search->test_count] =
        (ScreenTest){data, solution_input(&search->solution, data.input, search->arena), rules, false};
    return search->test_count++;
}

static bool read_counterexample(FixSearch *search, const char *text, TestData *data, Error *error) {
    Oracle *oracle = suite_oracle(search->suite);
    Bytes *answers;
    Error unreadable;
    if (!oracle_read_input(oracle, bytes_of(text), search->arena, &data->input, &unreadable)) {
        data->input.data = NULL;
        return true;
    }
    if (!oracle_solve(oracle, 0, &data->input, 1, search->arena, &answers, error))
        return false;
    data->expected = answers[0];
    return true;
}

/* By its name; or, for a finding of the sanitizers, by its input. The number of tests if it is none of them. */
static bool find_blamed_test(const Suite *suite, const Failure *failure, size_t *test, Error *error) {
    size_t count;
    const TestCase *tests = suite_tests(suite, &count);
    for (*test = 0; *test < count; ++*test)
        if (failure && failure->test && strcmp(tests[*test].name, failure->test) == 0)
            return true;
    for (size_t i = 0; i < count && *test == count && failure && failure->input; i++) {
        SCOPED_ARENA scratch = {0};
        TestData data;
        if (!suite_read(suite, i, &scratch, &data, error))
            return false;
        if (strcmp(show_input(suite_problem(suite), data.input, &scratch), failure->input) == 0)
            *test = i;
    }
    return true;
}

bool inputs_add_blamed(FixSearch *search, const Report *report, size_t *index, Error *error) {
    size_t count;
    suite_tests(search->suite, &count);
    size_t test = count;
    const char *text = report->counterexample ? report->counterexample->input_text : NULL;
    TestData data = {0};

    if (text && suite_problem(search->suite)->kind == PROBLEM_TYPED && !read_counterexample(search, text, &data, error))
        return false;
    if (!data.input.data && !find_blamed_test(search->suite, report->failure, &test, error))
        return false;
    if (test < count && !suite_read(search->suite, test, search->arena, &data, error))
        return false;
    bool is_usable = data.input.data && (report->verdict != VERDICT_TLE || data.input.size <= LARGEST_SLOW_BYTES);
    *index = is_usable ? add_test(search, data, test < count ? suite_token_rules(search->suite, test) : NULL)
                       : MOST_SCREEN_TESTS;
    return true;
}

bool inputs_choose(FixSearch *search, const Report *report, Error *error) {
    size_t count, small_count = 0, *small = NULL;
    const TestCase *tests = suite_tests(search->suite, &count);
    size_t largest = suite_problem(search->suite)->kind == PROBLEM_TYPED ? SMALL_TYPED_SIZE : LARGEST_SLOW_BYTES;
    size_t blamed;
    if (!inputs_add_blamed(search, report, &blamed, error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (tests[i].size <= largest)
            *ARENA_PUSH(search->arena, small, small_count) = i;
    for (size_t i = 0; i < small_count && i < FIRST_TESTS; i++) {
        size_t test = small[small_count > FIRST_TESTS ? i * small_count / FIRST_TESTS : i];
        TestData data;
        if (!suite_read(search->suite, test, search->arena, &data, error))
            return false;
        add_test(search, data, suite_token_rules(search->suite, test));
    }
    return true;
}

OutputSample *inputs_as_text(const FixSearch *search, size_t *count) {
    const Problem *problem = suite_problem(search->suite);
    *count = search->build->program.style == STYLE_STDIN ? search->test_count : 0;
    OutputSample *samples = ARENA_NEW(search->arena, OutputSample, *count);
    for (size_t i = 0; i < *count; i++) {
        const ScreenTest *test = &search->tests[i];
        samples[i] = (OutputSample){test->input, test->data.expected};
        if (problem->kind == PROBLEM_TYPED)
            samples[i].expected = bytes_of(show_answer(problem, test->data.expected, search->arena) ?: "");
    }
    return samples;
}
