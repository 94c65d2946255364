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

/* A report that was read back from JSON has no whole input, but may have a counterexample, or name a test. */
static Bytes blamed_input(const FixSearch *search, const Report *report) {
    Bytes input = report->whole_input;
    Error unreadable;
    if (!input.data && report->counterexample && report->counterexample->input_text &&
        !oracle_read_input(suite_oracle(search->suite), bytes_of(report->counterexample->input_text), search->arena,
                           &input, &unreadable))
        return (Bytes){0};
    return input;
}

/* Leaves `data` as it is if no test is to blame. */
static bool find_blamed_test(FixSearch *search, const Report *report, size_t *test, TestData *data, Error *error) {
    size_t count;
    const TestCase *tests = suite_tests(search->suite, &count);
    const char *name = report->failure && report->failure->test ? report->failure->test : "";
    for (*test = 0; *test < count; ++*test)
        if (strcmp(tests[*test].name, name) == 0)
            return suite_read(search->suite, *test, search->arena, data, error);
    for (*test = 0; *test < count && report->whole_input.data; ++*test) {
        SCOPED_ARENA scratch = {0};
        TestData own;
        if (!suite_read(search->suite, *test, &scratch, &own, error))
            return false;
        if (bytes_equal(own.input, report->whole_input))
            return suite_read(search->suite, *test, search->arena, data, error);
    }
    return true;
}

bool inputs_add_blamed(FixSearch *search, const Report *report, size_t *index, Error *error) {
    bool is_typed = suite_problem(search->suite)->kind == PROBLEM_TYPED;
    TestData data = {.input = is_typed ? blamed_input(search, report) : (Bytes){0}};
    size_t test = 0;
    Bytes *answers;
    if (data.input.data) {
        if (!oracle_solve(suite_oracle(search->suite), 0, &data.input, 1, search->arena, &answers, error))
            return false;
        data.expected = answers[0];
    } else if (!find_blamed_test(search, report, &test, &data, error)) {
        return false;
    }
    *index = MOST_SCREEN_TESTS;
    if (!data.input.data)
        return true;
    const TokenRules *rules = is_typed ? NULL : suite_token_rules(search->suite, test);
    if (report->verdict != VERDICT_TLE || data.input.size <= LARGEST_SLOW_BYTES)
        *index = add_test(search, data, rules);
    if (*index == MOST_SCREEN_TESTS && !bytes_equal(search->large.data.input, data.input))
        search->large = (ScreenTest){data, solution_input(&search->solution, data.input, search->arena), rules, false};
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
