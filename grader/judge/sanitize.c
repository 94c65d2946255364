/* The sanitizers' pass over the inputs that were answered right. */
#include "judge/judging.h"

#include "analysis/shrink.h"
#include "analysis/sweep.h"

#include <string.h>

/* A sanitized process is slow to start, so the tests are shared among few: about SHARES, whatever the number of
 * jobs, unless one would then hold too many elements or too many tests. */
enum { SHARES = 3, MOST_ELEMENTS = 1 << 20, MOST_TESTS = 128, MOST_FILLED_TESTS = 64 };
enum { CONFIRM_MS = 10, REPEATS = 3, PLAIN_RUNS = 12, PLAIN_RUNS_MS = 20 };

static const Diagnosis CHANGED_ANSWER = {
    .kind = UNSET_MEMORY,
    .message = "Its answer goes wrong when new memory is not zero: it reads a variable, or a block from malloc, "
               "before setting it."};

typedef struct {
    Screener screener;
    SanitizerPass *pass;
    const Suite *suite; /* these two give a plain problem's rules for an input */
    InputSet set;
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

/* For an answer that is wrong under the sanitizers alone. */
static bool explain_changed_answer(Solution *solution, TestData data, const TokenRules *rules, Arena *arena,
                                   Findings *findings, Error *error) {
    SCOPED_ARENA scratch = {0};
    if (!diagnose_passing_run(solution, data, rules, arena, findings, error))
        return false;
    /* What unset memory holds is the same on every run, so an answer that changes has another cause. */
    for (int i = 0; i < REPEATS && !findings->diagnosis && !findings->answers_vary; i++) {
        Findings again;
        if (!diagnose_input(solution, data.input, VERDICT_AC, &scratch, &again, error))
            return false;
        findings->answers_vary = again.answered && !bytes_equal(again.answer, findings->answer);
    }
    findings->is_simply_wrong = findings->answers_vary;
    /* A plain problem's output may well change with the build, as by the order in which arguments are evaluated. */
    if (!findings->diagnosis && !findings->answers_vary && !rules)
        findings->diagnosis = &CHANGED_ANSWER;
    return true;
}

static bool sanitize_test(Solution *solution, TestData data, const TokenRules *rules, Arena *arena, Findings *findings,
                          Error *error) {
    SCOPED_ARENA scratch = {0};
    TestResult sanitized = {0}, plain = {0};
    if (!diagnose_input(solution, data.input, VERDICT_AC, arena, findings, error) ||
        (findings->answered && !check_answer(solution, data, rules, findings->answer, &scratch, &sanitized, error)))
        return false;
    if (sanitized.verdict == VERDICT_AC)
        return true;
    /* More than once, since an answer can also be wrong by chance. */
    double spent_ms = 0;
    for (int i = 0; i < PLAIN_RUNS && spent_ms < PLAIN_RUNS_MS && plain.verdict == VERDICT_AC && !plain.was_cancelled;
         i++, spent_ms += plain.wall_ms)
        if (!run_test(solution, data, rules, NULL, &scratch, &plain, error))
            return false;
    findings->is_plainly_wrong = plain.verdict != VERDICT_AC;
    findings->is_simply_wrong = plain.verdict == VERDICT_WA;
    return findings->is_plainly_wrong || plain.was_cancelled ||
           explain_changed_answer(solution, data, rules, arena, findings, error);
}

bool sanitize_input(Solution *solution, TestData data, Arena *arena, Findings *findings, Error *error) {
    return sanitize_test(solution, data, NULL, arena, findings, error) &&
           (findings->diagnosis || findings->is_plainly_wrong || !is_unset_memory_suspected(solution) ||
            diagnose_passing_run(solution, data, NULL, arena, findings, error));
}

static const TokenRules *rules_of(const Inspector *inspector, Bytes input) {
    for (size_t i = 0; inspector->screener.rules && i < inspector->set.count; i++)
        if (inspector->set.inputs[i].data == input.data)
            return suite_token_rules(inspector->suite, inspector->pass->tests[i]);
    return NULL;
}

/* Beside a finding, sanitizers that do not work end the pass, and so does a failure that is the sweep's. */
static bool confirm(void *context, Bytes input, Bytes expected, bool *ends, Error *error) {
    Inspector *inspector = context;
    Findings *findings = &inspector->pass->findings;
    if (!sanitize_test(inspector->screener.solution, (TestData){input, expected}, rules_of(inspector, input),
                       &inspector->pass->arena, findings, error))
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
    Inspector inspector = {.screener = screener_of(solution, NULL), .pass = pass};
    inspector.screener.flavor = FLAVOR_SANITIZED;
    inspector.screener.limits = diagnosis_limits(solution->limits);
    if (has_small_inputs)
        inspector.screener.limits.cpu_ms = solution->limits.cpu_ms;
    return inspector;
}

static bool fill_each(Judging *judging, SanitizerPass *pass, const InputSet *set, SweepResult *result, Error *error) {
    pass->findings.ran = true;
    for (*result = (SweepResult){0}; result->checked < set->count; result->checked++) {
        size_t i = result->checked;
        if (!diagnose_passing_run(&judging->solution, (TestData){set->inputs[i], set->expected[i]},
                                  suite_token_rules(judging->suite, pass->tests[i]), &pass->arena, &pass->findings,
                                  error))
            return false;
        result->found = pass->findings.diagnosis != NULL;
        if (result->found)
            break;
    }
    return true;
}

static bool sanitize_each(Judging *judging, SanitizerPass *pass, const InputSet *set, SweepResult *result,
                          Error *error) {
    Solution *solution = &judging->solution;
    Inspector inspector = new_inspector(solution, pass, !pass->tests);
    inspector.suite = judging->suite;
    inspector.set = *set;
    inspector.screener.rules = pass->tests ? suite_token_rules(judging->suite, pass->tests[0]) : NULL;
    *result = (SweepResult){0};
    pass->findings.ran = solution_variant(solution, FLAVOR_SANITIZED) != NULL;
    return !pass->findings.ran || sweep_inputs(&(Subject){screen, confirm, &inspector, CONFIRM_MS}, set->inputs,
                                               set->expected, set->count, solution->limits.cpu_ms, result, error);
}

bool run_sanitizer_pass(Judging *judging, SanitizerPass *pass, Error *error) {
    SCOPED_ARENA scratch = {0};
    InputSet set;
    SweepResult result;
    if (!read_inputs(judging, pass, &scratch, &set, error) ||
        !(pass->fills_memory ? fill_each : sanitize_each)(judging, pass, &set, &result, error))
        return false;
    pass->missed = result.found ? 0 : set.count - result.checked;
    if (!pass->findings.diagnosis && !pass->findings.is_simply_wrong)
        return true;
    pass->test = pass->tests ? pass->tests[result.checked] : NO_TEST;
    pass->smallest = pass->data = (TestData){bytes_copy(&pass->arena, set.inputs[result.checked]),
                                             bytes_copy(&pass->arena, set.expected[result.checked])};
    if (pass->findings.diagnosis)
        return true;
    pass->findings.answers_vary |= pass->tests != NULL; /* for it passed that test before */
    pass->wrong = new_failing_input(&pass->arena, pass->data, (TestResult){0});
    if (!check_answer(&judging->solution, pass->data,
                      pass->tests ? suite_token_rules(judging->suite, pass->test) : NULL, pass->findings.answer,
                      &pass->arena, &pass->wrong->result, error))
        return false;
    add_comparison(&judging->solution, pass->data, pass->findings.answer, &pass->arena, &pass->wrong->result);
    return true;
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
    const size_t *first_passed = passed;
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
    if (!is_unset_memory_suspected(&judging->solution))
        return;
    /* The sanitizers miss a variable that is kept in a register. The first tests are the quick ones. */
    SanitizerPass filling = {.tests = first_passed, .fills_memory = true};
    while (first_passed + filling.test_count < passed && filling.test_count < MOST_FILLED_TESTS &&
           judging->tests[first_passed[filling.test_count]].group <= paying_group(judging->solution.problem))
        filling.test_count++;
    *ARENA_PUSH(arena, judging->sanitizer_passes, judging->sanitizer_pass_count) = filling;
}
