/* The sanitizers' pass over the inputs that were answered right. */
#include "judge/judging.h"

#include "analysis/shrink.h"
#include "analysis/sweep.h"

#include <string.h>

/* A sanitized process is slow to start, so the tests are shared among few: about SHARES, whatever the number of
 * jobs, unless one would then hold too many elements or too many tests. */
enum { SHARES = 3, MOST_ELEMENTS = 1 << 20, MOST_TESTS = 128 };
enum { CONFIRM_MS = 10 };

static const Diagnosis CHANGED_ANSWER = {
    .kind = "uninitialised-memory",
    .message = "Its answer goes wrong when new memory is not zero: it reads a variable, or a block from malloc, "
               "before setting it."};

typedef struct {
    Prober prober;
    Inspection *inspection;
} Inspector;

static bool screen(void *context, const Bytes *inputs, const Bytes *expected, size_t count, Arena *arena,
                   Screening *screening, Error *error) {
    Prober *prober = &((Inspector *)context)->prober;
    Error ignored;
    (void)error;
    /* If the batch cannot start, one input alone shows whether the sanitizers work at all. */
    if (!trial_subject(prober).screen(prober, inputs, expected, count, arena, screening, &ignored))
        *screening = (Screening){.suspect = (bool *)arena_copy(arena, &(bool){true}, sizeof(bool)), .screened = 1};
    return true;
}

bool inspect_input(Entrant *entrant, TestData data, Arena *arena, Findings *findings, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char **faults = NULL;
    Trial plain;
    if (!diagnose_input(entrant, data.input, VERDICT_AC, arena, findings, error) ||
        (findings->answered &&
         !trial_check(entrant, &data.input, &findings->answer, &data.expected, 1, &scratch, &faults, error)))
        return false;
    if (!faults || !faults[0])
        return true;
    if (!trial_run(entrant, data, NULL, NULL, &scratch, &plain, error))
        return false;
    findings->diagnosis = plain.verdict == VERDICT_AC ? &CHANGED_ANSWER : NULL;
    findings->is_plainly_wrong = plain.verdict != VERDICT_AC;
    return true;
}

/* Beside a finding, sanitizers that do not work end the inspection, and so does a failure that is the sweep's. */
static bool confirm(void *context, Bytes input, Bytes expected, bool *ends, Error *error) {
    Inspector *inspector = context;
    Findings *findings = &inspector->inspection->findings;
    if (!inspect_input(inspector->prober.entrant, (TestData){input, expected}, &inspector->inspection->arena, findings,
                       error))
        return false;
    *ends = findings->diagnosis || !findings->ran || findings->is_plainly_wrong;
    return true;
}

static bool read_inputs(const Judging *judging, const Inspection *inspection, Arena *arena, InputSet *set,
                        Error *error) {
    if (!inspection->tests)
        return suite_read_sweep(judging->suite, set, error);
    *set = (InputSet){.inputs = ARENA_NEW(arena, Bytes, inspection->test_count),
                      .expected = ARENA_NEW(arena, Bytes, inspection->test_count),
                      .count = inspection->test_count};
    for (size_t i = 0; i < set->count; i++) {
        TestData data;
        if (!suite_read(judging->suite, inspection->tests[i], arena, &data, error))
            return false;
        set->inputs[i] = data.input;
        set->expected[i] = data.expected;
    }
    return true;
}

static Inspector new_inspector(Entrant *entrant, Inspection *inspection, bool has_small_inputs) {
    Inspector inspector = {trial_prober(entrant, NULL), inspection};
    inspector.prober.flavor = FLAVOR_SANITIZED;
    inspector.prober.limits = diagnosis_limits(entrant->limits);
    if (has_small_inputs)
        inspector.prober.limits.cpu_ms = entrant->limits.cpu_ms;
    return inspector;
}

bool inspect(Judging *judging, Inspection *inspection, Error *error) {
    SCOPED_ARENA scratch = {0};
    Entrant *entrant = &judging->entrant;
    Inspector inspector = new_inspector(entrant, inspection, !inspection->tests);
    InputSet set;
    SweepResult result;
    inspection->findings.ran = entrant_variant(entrant, FLAVOR_SANITIZED) != NULL;
    if (!inspection->findings.ran)
        return true;
    if (!read_inputs(judging, inspection, &scratch, &set, error) ||
        !sweep_inputs(&(Subject){screen, confirm, &inspector, CONFIRM_MS}, set.inputs, set.expected, set.count,
                      entrant->limits.cpu_ms, &result, error))
        return false;
    inspection->missed = result.found ? 0 : set.count - result.checked;
    if (inspection->findings.diagnosis) {
        inspection->test = inspection->tests ? inspection->tests[result.checked] : NO_TEST;
        inspection->data = (TestData){bytes_copy(&inspection->arena, set.inputs[result.checked]),
                                      bytes_copy(&inspection->arena, set.expected[result.checked])};
        inspection->smallest = inspection->data;
    }
    return true;
}

static bool confirm_same_kind(void *context, Bytes input, Bytes expected, bool *fails, Error *error) {
    Findings *findings = &((Inspector *)context)->inspection->findings;
    Findings before = *findings;
    if (!confirm(context, input, expected, fails, error))
        return false;
    *fails = findings->diagnosis && strcmp(findings->diagnosis->kind, before.diagnosis->kind) == 0;
    if (!*fails)
        *findings = before;
    return true;
}

bool shrink_finding(Judging *judging, Inspection *inspection, Error *error) {
    Inspector inspector = new_inspector(&judging->entrant, inspection, true);
    return shrink(judging->suite, &(Subject){screen, confirm_same_kind, &inspector, CONFIRM_MS}, &inspection->arena,
                  &inspection->smallest, error);
}

Inspection *first_finding(const Judging *judging) {
    for (size_t i = 0; i < judging->inspection_count; i++)
        if (judging->inspections[i].findings.diagnosis)
            return &judging->inspections[i];
    return NULL;
}

/* The sweep, then the tests. Of a solution that has failed already, which may be slow too, only those up to the
 * paying group. */
void plan_inspections(Judging *judging) {
    Arena *arena = &judging->arena;
    bool is_typed = judging->entrant.problem->kind == PROBLEM_TYPED;
    size_t *passed = ARENA_NEW(arena, size_t, judging->test_count);
    Inspection *current = NULL;
    size_t total = 0,
           last_group = first_failing_test(judging) == NO_TEST ? SIZE_MAX : paying_group(judging->entrant.problem);
    for (size_t test = 0; test < judging->test_count; test++)
        total += judging->tests[test].size;
    size_t share = total / SHARES < MOST_ELEMENTS ? total / SHARES : MOST_ELEMENTS;
    if (is_typed)
        *ARENA_PUSH(arena, judging->inspections, judging->inspection_count) = (Inspection){0};
    for (size_t test = 0, size = 0; test < judging->test_count; test++) {
        size_t group = judging->tests[test].group;
        if (group > last_group || test >= judging->first_failures[group])
            continue;
        if (!current || size > share || current->test_count == MOST_TESTS) {
            current = ARENA_PUSH(arena, judging->inspections, judging->inspection_count);
            current->tests = passed;
            size = 0;
        }
        *passed++ = test;
        current->test_count++;
        size += judging->tests[test].size;
    }
}
