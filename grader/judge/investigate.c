/* What follows the tests: the search for a counterexample, the sanitizers and growth, side by side. */
#include "judge/judging.h"

#include "base/parallel.h"

/* One inspection takes tests until they hold this many elements, or are this many. */
enum { INSPECTION_SIZE = 1 << 14, INSPECTION_TESTS = 128 };
enum { STEP_GROWTH, STEP_SEARCH, STEP_FIRST_INSPECTION };

static bool inspect(Judging *judging, Inspection *inspection, Error *error) {
    SCOPED_ARENA scratch = {0};
    Entrant *entrant = &judging->entrant;
    const Program *sanitized = entrant_variant(entrant, FLAVOR_SANITIZED);
    InputSet set = {.inputs = ARENA_NEW(&scratch, Bytes, inspection->test_count),
                    .expected = ARENA_NEW(&scratch, Bytes, inspection->test_count),
                    .count = inspection->test_count};
    if (!sanitized)
        return true;
    if (!inspection->tests && !suite_read_sweep(judging->suite, &scratch, &set, error))
        return false;
    for (size_t i = 0; inspection->tests && i < set.count; i++) {
        TestData data;
        if (!suite_read(judging->suite, inspection->tests[i], &scratch, &data, error))
            return false;
        set.inputs[i] = data.input;
        set.expected[i] = data.expected;
    }
    Findings *findings = &inspection->findings;
    if (!diagnose(sanitized, entrant->source, entrant_inputs(entrant, set.inputs, set.count, &scratch), set.count,
                  entrant->limits, &inspection->arena, findings, error))
        return false;
    if (findings->diagnosis) {
        inspection->test = inspection->tests ? inspection->tests[findings->input] : NO_TEST;
        inspection->data = (TestData){bytes_copy(&inspection->arena, set.inputs[findings->input]),
                                      bytes_copy(&inspection->arena, set.expected[findings->input])};
    }
    return true;
}

/* The sweep, then each test before its group's first failure: the same inputs with --all as without. */
static void plan_inspections(Judging *judging) {
    Arena *arena = &judging->arena;
    bool is_typed = judging->entrant.problem->kind == PROBLEM_TYPED;
    size_t *passed = ARENA_NEW(arena, size_t, judging->test_count);
    Inspection *current = NULL;
    if (is_typed)
        *ARENA_PUSH(arena, judging->inspections, judging->inspection_count) = (Inspection){0};
    for (size_t test = 0, size = 0; test < judging->test_count; test++) {
        if (test >= judging->first_failures[judging->tests[test].group])
            continue;
        if (!current || size + judging->tests[test].size > INSPECTION_SIZE || current->test_count == INSPECTION_TESTS) {
            current = ARENA_PUSH(arena, judging->inspections, judging->inspection_count);
            current->tests = passed;
            size = 0;
        }
        *passed++ = test;
        current->test_count++;
        size += judging->tests[test].size;
    }
}

static bool measure_growth(Judging *judging, Error *error) {
    SCOPED_ARENA scratch = {0};
    Entrant *entrant = &judging->entrant;
    size_t test = first_failing_test(judging);
    Verdict verdict = test == NO_TEST ? VERDICT_AC : judging->runs[test].trial.verdict;
    InputSet families;
    if (verdict != VERDICT_AC && verdict != VERDICT_TLE && verdict != VERDICT_MLE)
        return true;
    if (!suite_read_growth(judging->suite, &scratch, &families, error))
        return false;
    const Program *counted = families.count ? entrant_variant(entrant, FLAVOR_COUNTED) : NULL;
    if (!counted)
        return true;
    families.inputs = entrant_inputs(entrant, families.inputs, families.count, &scratch);
    judging->growth = ARENA_NEW(&judging->growth_arena, Growth, 1);
    if (!growth_measure(counted, &families, entrant->limits, &judging->growth_arena, judging->growth, error))
        return false;
    judging->growth->shape = arena_strdup(&judging->growth_arena, judging->growth->shape);
    return true;
}

static bool take_step(void *context, size_t step, Error *error) {
    Judging *judging = context;
    switch (step) {
    case STEP_GROWTH: return measure_growth(judging, error);
    case STEP_SEARCH: return search_for_counterexample(judging, error);
    default: return inspect(judging, &judging->inspections[step - STEP_FIRST_INSPECTION], error);
    }
}

bool investigate(Judging *judging, Error *error) {
    size_t paying = paying_group(judging->entrant.problem);
    /* Once the paying group has lost its points, the sanitizers can change neither verdict nor score. */
    if (judging->first_failures[0] == NO_TEST && judging->first_failures[paying] == NO_TEST)
        plan_inspections(judging);
    show_progress(judging, "analysing");
    return parallel_for(STEP_FIRST_INSPECTION + judging->inspection_count, judging->jobs, take_step, judging, error);
}
