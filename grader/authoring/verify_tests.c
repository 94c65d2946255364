/* The checks of a problem's own parts: its tests, examples, references and explainer. */
#include "authoring/verify_checks.h"

#include "authoring/verify_replay.h"
#include "suite/oracle.h"
#include "value/wire.h"

#include <inttypes.h>

/* Tests go to a reference in batches of about this size. */
enum { BATCH_BYTES = 4 * 1024 * 1024 };

/* The tests of a group should not all have one answer, or a constant would earn its weight. */
static bool check_answers_vary(Verifier *verifier, size_t group, Error *error) {
    SCOPED_ARENA kept = {0};
    size_t count, seen = 0;
    const TestCase *tests = suite_tests(verifier->suite, &count);
    Bytes first = {0};
    for (size_t i = 0; i < count; i++) {
        SCOPED_ARENA scratch = {0};
        TestData data;
        if (tests[i].group != group)
            continue;
        if (!suite_read(verifier->suite, i, &scratch, &data, error))
            return false;
        if (seen++ == 0)
            first = bytes_copy(&kept, data.expected);
        else if (!bytes_equal(first, data.expected))
            return true;
    }
    if (seen > 1)
        verifier_remark(verifier, SEVERITY_WARNING,
                        "all %zu tests of the group \"%s\" have the same answer; add some with another", seen,
                        verifier->problem->groups[group].name);
    return true;
}

static bool check_lengths_reached(Verifier *verifier, Error *error) {
    SCOPED_ARENA kept = {0};
    const Signature *signature = &verifier->problem->signature;
    size_t count, *longest = ARENA_NEW(&kept, size_t, signature->parameter_count);
    suite_tests(verifier->suite, &count);
    for (size_t i = 0; i < count; i++) {
        SCOPED_ARENA scratch = {0};
        TestData data;
        Value *arguments;
        if (!suite_read(verifier->suite, i, &scratch, &data, error) ||
            !wire_to_arguments(signature, data.input, &scratch, &arguments, error))
            return false;
        for (size_t k = 0; k < signature->parameter_count; k++)
            longest[k] = arguments[k].count > longest[k] ? arguments[k].count : longest[k];
    }
    for (size_t k = 0; k < signature->parameter_count; k++) {
        const Parameter *parameter = &signature->parameters[k];
        if (type_depth(parameter->type) > 0 && (int64_t)longest[k] < parameter->lengths[0].max)
            verifier_remark(verifier, SEVERITY_WARNING,
                            "%s may have %" PRId64 " items, but no test has more than %zu; add one at the bound",
                            parameter->name, parameter->lengths[0].max, longest[k]);
    }
    return true;
}

/* A suite refuses to hand out an input that breaks a bound or the validator's rules, so reading them is the check. */
bool verify_tests(Verifier *verifier, Error *error) {
    const Problem *problem = verifier->problem;
    size_t count;
    InputSet sweep;
    suite_tests(verifier->suite, &count);
    const char *tests = verifier_count(verifier, count, "test");
    if (problem->kind != PROBLEM_TYPED)
        verifier_remark(verifier, SEVERITY_OK, "%s, each with an answer file", tests);
    else if (suite_read_sweep(verifier->suite, &sweep, error) && check_lengths_reached(verifier, error))
        verifier_remark(verifier, SEVERITY_OK, "%s and %s obey the bounds%s", tests,
                        verifier_count(verifier, sweep.count, "sweep input"),
                        problem->validator ? " and the validator" : "");
    else
        return false;
    for (size_t group = 0; group < problem->group_count; group++)
        if (problem->groups[group].weight > 0 && !check_answers_vary(verifier, group, error))
            return false;
    return true;
}

/* A suite does not open if an example is wrong. */
bool verify_examples(Verifier *verifier, Error *error) {
    (void)error;
    size_t count = verifier->problem->example_count;
    if (count == 0)
        verifier_remark(verifier, SEVERITY_WARNING, "there is no example, so nothing checks the first reference");
    else
        verifier_remark(verifier, SEVERITY_OK, "the first reference gives the stated answer to %s",
                        verifier_count(verifier, count, "example"));
    return true;
}

/* One reference being compared with the first. */
typedef struct {
    Verifier *verifier;
    size_t reference;
    Arena arena;
    Bytes *inputs; /* waiting, with the first reference's answers */
    Bytes *expected;
    size_t input_count, expected_count, bytes;
    size_t compared;
} ReferenceComparison;

static bool compare_waiting(ReferenceComparison *comparison, Error *error) {
    SCOPED_ARENA arena = comparison->arena;
    ReferenceComparison batch = *comparison;
    *comparison =
        (ReferenceComparison){batch.verifier, batch.reference, .compared = batch.compared + batch.input_count};
    const Problem *problem = batch.verifier->problem;
    Oracle *oracle = suite_oracle(batch.verifier->suite);
    Bytes *got;
    const char **faults;
    if (!oracle_solve(oracle, batch.reference, batch.inputs, batch.input_count, &arena, &got, error) ||
        !oracle_check(oracle, batch.inputs, got, batch.expected, batch.input_count, &arena, &faults, error))
        return false;
    for (size_t i = 0; i < batch.input_count; i++)
        if (faults[i])
            return fail_input(error, "on the input %s, %s gives %s but %s gives %s%s%s",
                              quote_input(problem, batch.inputs[i], &arena), problem->references[0].source.name,
                              quote_answer(problem, batch.expected[i], &arena),
                              problem->references[batch.reference].source.name, quote_answer(problem, got[i], &arena),
                              *faults[i] ? ": " : "", faults[i]);
    return true;
}

static bool can_solve(const Reference *reference, size_t size) {
    return reference->max_size == 0 || size <= reference->max_size;
}

static bool compare_later(ReferenceComparison *comparison, TestData data, Error *error) {
    *ARENA_PUSH(&comparison->arena, comparison->inputs, comparison->input_count) = data.input;
    *ARENA_PUSH(&comparison->arena, comparison->expected, comparison->expected_count) = data.expected;
    comparison->bytes += data.input.size;
    return comparison->bytes < BATCH_BYTES || compare_waiting(comparison, error);
}

/* The sweep goes first, so that a disagreement is shown on a small input. */
static bool compare_reference(ReferenceComparison *comparison, Error *error) {
    const Suite *suite = comparison->verifier->suite;
    const Reference *reference = &suite_problem(suite)->references[comparison->reference];
    size_t count;
    const TestCase *tests = suite_tests(suite, &count);
    InputSet sweep;
    TestData data;
    if (!suite_read_sweep(suite, &sweep, error))
        return false;
    for (size_t i = 0; i < sweep.count; i++)
        if (can_solve(reference, sweep.sizes[i]) &&
            !compare_later(comparison, (TestData){sweep.inputs[i], sweep.expected[i]}, error))
            return false;
    for (size_t i = 0; i < count; i++)
        if (can_solve(reference, tests[i].size) &&
            !(suite_read(suite, i, &comparison->arena, &data, error) && compare_later(comparison, data, error)))
            return false;
    return compare_waiting(comparison, error);
}

bool verify_references(Verifier *verifier, Error *error) {
    const Problem *problem = verifier->problem;
    if (problem->reference_count < 2)
        verifier_remark(verifier, SEVERITY_WARNING,
                        "there is only one reference; add a full search from the rules to check it against");
    for (size_t i = 1; i < problem->reference_count; i++) {
        const char *name = problem->references[i].source.name;
        ReferenceComparison comparison = {.verifier = verifier, .reference = i};
        verifier_progress(verifier, i, problem->reference_count);
        bool agrees = compare_reference(&comparison, error);
        arena_free(&comparison.arena);
        if (!agrees && error->kind != ERROR_INPUT)
            return false;
        if (!agrees)
            verifier_remark(verifier, SEVERITY_FAILED, "%s", error->message);
        else if (comparison.compared == 0)
            verifier_remark(verifier, SEVERITY_WARNING, "no input is small enough for %s; raise its max_size", name);
        else
            verifier_remark(verifier, SEVERITY_OK, "%s agrees with the first on %s", name,
                            verifier_count(verifier, comparison.compared, "input"));
    }
    return true;
}

static bool explain_test(Verifier *verifier, size_t test, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_JSON explanation = NULL;
    TestData data;
    return suite_read(verifier->suite, test, &scratch, &data, error) &&
           oracle_explain(suite_oracle(verifier->suite), data.input, &explanation, error);
}

bool verify_explainer(Verifier *verifier, Error *error) {
    size_t count, largest = 0;
    const TestCase *tests = suite_tests(verifier->suite, &count);
    if (!verifier->problem->explainer || count == 0)
        return true;
    for (size_t i = 0; i < count; i++) {
        if (tests[i].group == 0 && !explain_test(verifier, i, error))
            return false;
        largest = tests[i].size > tests[largest].size ? i : largest;
    }
    if (!explain_test(verifier, largest, error))
        return false;
    verifier_remark(verifier, SEVERITY_OK, "it runs on the examples and on the largest test");
    return true;
}
