/* The fuzzer's part in a judging: what it is given, and which of its findings count. */
#include "judge/judging.h"

#include "analysis/fuzz/reference_check.h"
#include "base/parallel.h"
#include "base/text.h"
#include "value/literal.h"
#include "value/wire.h"

/* An input that no author chose must take this many time limits to count as too slow. */
enum { TIME_LIMITS_TO_FAIL = 2 };
/* A search ends once the references have been in doubt this often. */
enum { MOST_DOUBTS = 3 };
enum { LARGEST_QUOTED_INPUT = 4096, QUOTED_BYTES = 200 };
/* The slowest pattern is measured as a family if its power of n passes that of the class found so far by this. */
static const double STEEPER_BY = 0.3;

static Bytes *convert(void *context, const Bytes *inputs, size_t count, Arena *arena) {
    return solution_inputs(&((FuzzSearch *)context)->judging->solution, inputs, count, arena);
}

static bool check(void *context, const Bytes *inputs, const Bytes *given, const Bytes *expected, size_t count,
                  Arena *arena, const char ***faults, Error *error) {
    return check_answers(&((FuzzSearch *)context)->judging->solution, inputs, given, expected, count, arena, faults,
                         error);
}

static bool is_over_a_limit(Verdict verdict) { return verdict == VERDICT_TLE || verdict == VERDICT_MLE; }

static const char *describe_doubt(const Problem *problem, Bytes input, Arena *arena) {
    SCOPED_BUFFER literal = {0};
    Value *arguments;
    Error ignored;
    if (input.size <= LARGEST_QUOTED_INPUT &&
        wire_to_arguments(&problem->signature, input, arena, &arguments, &ignored))
        literal_write_arguments(&problem->signature, arguments, &literal);
    return arena_printf(arena,
                        FUZZING_BLAMES_PROBLEM
                        "its references disagree, pass a limit or have undefined behaviour on %s, which was left out.",
                        literal.size ? text_printable(buffer_view(&literal), QUOTED_BYTES, arena) : "a long input");
}

static bool confirm(void *context, TestData data, const char *shape, bool *ends, Error *error) {
    SCOPED_ARENA scratch = {0};
    FuzzSearch *search = context;
    const Solution *solution = &search->judging->solution;
    Solution patient = {.problem = solution->problem,
                        .oracle = solution->oracle,
                        .source = solution->source,
                        .options = solution->options,
                        .limits = solution->limits,
                        .slots[FLAVOR_PLAIN].build = solution->slots[FLAVOR_PLAIN].build,
                        .confirming = solution->confirming};
    patient.limits.cpu_ms *= TIME_LIMITS_TO_FAIL;
    patient.limits.wall_ms *= TIME_LIMITS_TO_FAIL;
    TestResult result;
    bool is_fair;
    if (!run_test(&patient, data, NULL, NULL, &scratch, &result, error))
        return false;
    /* Prints are harmless, and how many there are is no fault that a search should hunt for. */
    *ends = result.verdict != VERDICT_AC && result.verdict != VERDICT_OLE;
    if (!*ends)
        return true;
    Limits limits = is_over_a_limit(result.verdict) ? solution->limits : oracle_limits(solution->oracle);
    if (!references_confirm(search->judging->suite, data, limits, &is_fair, error))
        return false;
    if (!is_fair) {
        search->shortfall.problem_fault = describe_doubt(solution->problem, data.input, &search->arena);
        *ends = ++search->doubts >= MOST_DOUBTS;
        return true;
    }
    data = (TestData){bytes_copy(&scratch, data.input), bytes_copy(&scratch, data.expected)};
    search->found = new_failing_input(&scratch, data, result);
    search->shape = arena_strdup(&scratch, shape);
    arena_adopt(&search->arena, &scratch);
    return true;
}

/* False if the counted program cannot be built, which makes the report partial. */
static bool start_search(Judging *judging, FuzzSearch *search) {
    Solution *solution = &judging->solution;
    search->judging = judging;
    search->subject = (FuzzSubject){.suite = judging->suite,
                                    .source = solution->source,
                                    .plain = solution_variant(solution, FLAVOR_PLAIN),
                                    .counted = solution_variant(solution, FLAVOR_COUNTED),
                                    .rules = solution->options->rules,
                                    .lacks_build = &search->lacks_build,
                                    .limits = solution->limits,
                                    .context = search,
                                    .convert = convert,
                                    .check = check,
                                    .confirm = confirm};
    return search->subject.counted != NULL;
}

bool fuzz_answers(Judging *judging, Error *error) {
    FuzzSearch *search = &judging->fuzzing.for_answers;
    if (judging->solution.problem->kind != PROBLEM_TYPED || first_failing_test(judging) != NO_TEST ||
        judging->search.in_sweep || !start_search(judging, search))
        return true;
    judging->fuzzing.ran = true;
    return fuzz_for_wrong_answers(&search->subject, &search->shortfall, error);
}

bool fuzz_growth(Judging *judging, Error *error) {
    SCOPED_ARENA scratch = {0};
    Fuzzing *fuzzing = &judging->fuzzing;
    FuzzSearch *search = &fuzzing->for_time;
    Solution *solution = &judging->solution;
    double power = judging->growth ? growth_power(judging->growth->time) : -1;
    InputSet family;
    bool is_needless = first_failing_test(judging) != NO_TEST && judging->growth && judging->growth->is_final;
    if (solution->problem->kind != PROBLEM_TYPED || is_needless || !start_search(judging, search))
        return true;
    if (!fuzz_for_slow_inputs(&search->subject, &search->arena, &fuzzing->slow, &search->shortfall, error) ||
        !slow_inputs_family(fuzzing->slow, (power < 0 ? 1 : power) + STEEPER_BY, &scratch, &family, error))
        return false;
    family.inputs = solution_inputs(solution, family.inputs, family.count, &scratch);
    return !judging->growth || growth_add(search->subject.counted, &family, solution->limits, &judging->growth_arena,
                                          judging->growth, error);
}

static bool has_found(const Fuzzing *fuzzing) { return fuzzing->for_answers.found || fuzzing->for_time.found; }

static bool search_thoroughly(void *context, size_t step, Error *error) {
    Fuzzing *fuzzing = context;
    FuzzSearch *search = step == 0 ? &fuzzing->for_answers : &fuzzing->for_time;
    search->subject.is_thorough = true;
    if (step == 0)
        return fuzz_for_wrong_answers(&search->subject, &search->shortfall, error);
    return fuzz_for_slow_inputs(&search->subject, &search->arena, &fuzzing->slow, &search->shortfall, error);
}

static bool time_slow_inputs(Fuzzing *fuzzing, Error *error) {
    const FailingInput *found = fuzzing->for_answers.found;
    return (found && is_over_a_limit(found->result.verdict)) ||
           slow_inputs_confirm(fuzzing->slow, &fuzzing->for_time.shortfall, error);
}

static void adopt_finding(Fuzzing *fuzzing, const FuzzSearch *search) {
    if (search->found && is_over_a_limit(search->found->result.verdict))
        fuzzing->over_limit = search;
    else if (search->found)
        fuzzing->wrong = search;
}

bool settle_fuzzing(Judging *judging, Error *error) {
    Fuzzing *fuzzing = &judging->fuzzing;
    /* It ran beside the other checks only to save time. */
    fuzzing->ran &=
        fuzzing->slow && first_failing_test(judging) == NO_TEST && !judging->search.in_sweep && !first_finding(judging);
    if (!fuzzing->ran)
        return true;
    if (!time_slow_inputs(fuzzing, error))
        return false;
    /* The long search follows the short one, so that it finds all that one does. */
    if (judging->solution.options->thorough && !has_found(fuzzing) &&
        (!parallel_for(2, judging->jobs, search_thoroughly, fuzzing, error) || !time_slow_inputs(fuzzing, error)))
        return false;
    adopt_finding(fuzzing, &fuzzing->for_time);
    adopt_finding(fuzzing, &fuzzing->for_answers);
    return !fuzzing->wrong || explain_failing_input(judging, fuzzing->wrong->found, error);
}

Shortfall fuzzing_shortfall(const Fuzzing *fuzzing) {
    Shortfall first = fuzzing->for_answers.shortfall, second = fuzzing->for_time.shortfall;
    if (!fuzzing->ran || fuzzing->wrong || fuzzing->over_limit)
        return (Shortfall){0};
    return (Shortfall){first.is_out_of_time || second.is_out_of_time,
                       first.problem_fault ? first.problem_fault : second.problem_fault};
}
