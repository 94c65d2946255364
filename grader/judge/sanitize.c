/* The sanitizers' pass over the inputs that were answered right. */
#include "judge/judging.h"

#include "analysis/shrink.h"
#include "analysis/sweep.h"

#include <string.h>

/* A sanitized process is slow to start, so the tests are shared among few: about SHARES, whatever the number of
 * jobs, unless one would then hold too many elements or too many tests. */
enum { SHARES = 3, MOST_ELEMENTS = 1 << 20, MOST_TESTS = 128 };
enum { CONFIRM_MS = 10, REPEATS = 3 };

static const Diagnosis CHANGED_ANSWER = {
    .kind = "uninitialised-memory",
    .message = "Its answer goes wrong when new memory is not zero: it reads a variable, or a block from malloc, "
               "before setting it."};

typedef struct {
    Screener screener;
    SanitizerPass *pass;
} Inspector;

static bool screen(void *context, const Bytes *inputs, const Bytes *expected, size_t count, Arena *arena,
                   Screening *screening, Error *error) {
    Screener *screener = &((Inspector *)context)->screener;
    Error ignored;
    (void)error;
    /* If the batch cannot start, one input alone shows whether the sanitizers work at all. */
    if (!screener_subject(screener).screen(screener, inputs, expected, count, arena, screening, &ignored))
        *screening = (Screening){.suspect = (bool *)arena_copy(arena, &(bool){true}, sizeof(bool)), .screened = 1};
    return true;
}

bool sanitize_input(Solution *solution, TestData data, Arena *arena, Findings *findings, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char **faults = NULL;
    TestResult plain;
    if (!diagnose_input(solution, data.input, VERDICT_AC, arena, findings, error) ||
        (findings->answered &&
         !check_answers(solution, &data.input, &findings->answer, &data.expected, 1, &scratch, &faults, error)))
        return false;
    if (!faults || !faults[0])
        return true;
    if (!run_test(solution, data, NULL, NULL, &scratch, &plain, error))
        return false;
    findings->is_plainly_wrong = plain.verdict != VERDICT_AC;
    findings->is_simply_wrong = plain.verdict == VERDICT_WA;
    if (findings->is_plainly_wrong || plain.was_cancelled)
        return true;
    /* What unset memory holds is the same on every run, so an answer that changes has another cause. */
    for (int i = 0; i < REPEATS && !findings->answers_vary; i++) {
        Findings again;
        if (!diagnose_input(solution, data.input, VERDICT_AC, &scratch, &again, error))
            return false;
        findings->answers_vary = again.answered && !bytes_equal(again.answer, findings->answer);
    }
    findings->is_simply_wrong = findings->answers_vary;
    findings->diagnosis = findings->answers_vary ? NULL : &CHANGED_ANSWER;
    return true;
}

/* Beside a finding, sanitizers that do not work end the pass, and so does a failure that is the sweep's. */
static bool confirm(void *context, Bytes input, Bytes expected, bool *ends, Error *error) {
    Inspector *inspector = context;
    Findings *findings = &inspector->pass->findings;
    if (!sanitize_input(inspector->screener.solution, (TestData){input, expected}, &inspector->pass->arena, findings,
                        error))
        return false;
    *ends = findings->diagnosis || !findings->ran || findings->is_plainly_wrong || findings->answers_vary;
    return true;
}

static bool read_inputs(const Judging *judging, const SanitizerPass *pass, Arena *arena, InputSet *set, Error *error) {
    if (!pass->tests)
        return suite_read_sweep(judging->suite, set, error);
    *set = (InputSet){.inputs = ARENA_NEW(arena, Bytes, pass->test_count),
                      .expected = ARENA_NEW(arena, Bytes, pass->test_count),
                      .count = pass->test_count};
    for (size_t i = 0; i < set->count; i++) {
        TestData data;
        if (!suite_read(judging->suite, pass->tests[i], arena, &data, error))
            return false;
        set->inputs[i] = data.input;
        set->expected[i] = data.expected;
    }
    return true;
}

static Inspector new_inspector(Solution *solution, SanitizerPass *pass, bool has_small_inputs) {
    Inspector inspector = {screener_of(solution, NULL), pass};
    inspector.screener.flavor = FLAVOR_SANITIZED;
    inspector.screener.limits = diagnosis_limits(solution->limits);
    if (has_small_inputs)
        inspector.screener.limits.cpu_ms = solution->limits.cpu_ms;
    return inspector;
}

bool run_sanitizer_pass(Judging *judging, SanitizerPass *pass, Error *error) {
    SCOPED_ARENA scratch = {0};
    Solution *solution = &judging->solution;
    Inspector inspector = new_inspector(solution, pass, !pass->tests);
    InputSet set;
    SweepResult result;
    pass->findings.ran = solution_variant(solution, FLAVOR_SANITIZED) != NULL;
    if (!pass->findings.ran)
        return true;
    if (!read_inputs(judging, pass, &scratch, &set, error) ||
        !sweep_inputs(&(Subject){screen, confirm, &inspector, CONFIRM_MS}, set.inputs, set.expected, set.count,
                      solution->limits.cpu_ms, &result, error))
        return false;
    pass->missed = result.found ? 0 : set.count - result.checked;
    if (pass->findings.diagnosis) {
        pass->test = pass->tests ? pass->tests[result.checked] : NO_TEST;
        pass->data = (TestData){bytes_copy(&pass->arena, set.inputs[result.checked]),
                                bytes_copy(&pass->arena, set.expected[result.checked])};
        pass->smallest = pass->data;
    }
    if (!pass->findings.is_simply_wrong)
        return true;
    TestData data = {bytes_copy(&pass->arena, set.inputs[result.checked]),
                     bytes_copy(&pass->arena, set.expected[result.checked])};
    pass->findings.answers_vary |= pass->tests != NULL; /* for it passed that test before */
    pass->wrong = new_failing_input(&pass->arena, data, (TestResult){0});
    return check_answer(solution, data, NULL, pass->findings.answer, &pass->arena, &pass->wrong->result, error);
}

static bool confirm_same_kind(void *context, Bytes input, Bytes expected, bool *fails, Error *error) {
    Findings *findings = &((Inspector *)context)->pass->findings;
    Findings before = *findings;
    if (!confirm(context, input, expected, fails, error))
        return false;
    *fails = findings->diagnosis && strcmp(findings->diagnosis->kind, before.diagnosis->kind) == 0;
    if (!*fails)
        *findings = before;
    return true;
}

bool shrink_finding(Judging *judging, SanitizerPass *pass, Error *error) {
    Inspector inspector = new_inspector(&judging->solution, pass, true);
    return shrink(judging->suite, &(Subject){screen, confirm_same_kind, &inspector, CONFIRM_MS}, &pass->arena,
                  &pass->smallest, error);
}

SanitizerPass *first_finding(const Judging *judging) {
    for (size_t i = 0; i < judging->sanitizer_pass_count; i++)
        if (judging->sanitizer_passes[i].findings.diagnosis)
            return &judging->sanitizer_passes[i];
    return NULL;
}

/* The sweep, then the tests. Of a solution that has failed already, which may be slow too, only those up to the
 * paying group. */
void plan_sanitizer_passes(Judging *judging) {
    Arena *arena = &judging->arena;
    bool is_typed = judging->solution.problem->kind == PROBLEM_TYPED;
    size_t *passed = ARENA_NEW(arena, size_t, judging->test_count);
    SanitizerPass *current = NULL;
    size_t total = 0,
           last_group = first_failing_test(judging) == NO_TEST ? SIZE_MAX : paying_group(judging->solution.problem);
    for (size_t test = 0; test < judging->test_count; test++)
        total += judging->tests[test].size;
    size_t share = total / SHARES < MOST_ELEMENTS ? total / SHARES : MOST_ELEMENTS;
    if (is_typed)
        *ARENA_PUSH(arena, judging->sanitizer_passes, judging->sanitizer_pass_count) = (SanitizerPass){0};
    for (size_t test = 0, size = 0; test < judging->test_count; test++) {
        size_t group = judging->tests[test].group;
        if (group > last_group || test >= judging->first_failures[group])
            continue;
        if (!current || size > share || current->test_count == MOST_TESTS) {
            current = ARENA_PUSH(arena, judging->sanitizer_passes, judging->sanitizer_pass_count);
            current->tests = passed;
            size = 0;
        }
        *passed++ = test;
        current->test_count++;
        size += judging->tests[test].size;
    }
}
