/* From what a judging found to its verdict, score and report. */
#include "judge/judging.h"

#include "base/text.h"
#include "judge/budget.h"
#include "judge/growth_advice.h"
#include "value/literal.h"
#include "value/wire.h"

#include <string.h>

/* An input larger than this is no help as a counterexample; `failure` still shows its start. */
enum { COUNTEREXAMPLE_BYTES = 64 * 1024, COMMAND_INPUT_BYTES = 1000 };
enum { SMALL_TEST_SIZE = 100 };

#define UNDEFINED_BUT_RIGHT "Its answers were right, but only by luck: it has a memory error or undefined behaviour."
#define LEAKY_BUT_RIGHT "Its answers were right, but it leaks memory, which the course's rule \"leaks\" forbids."

static void warn(Report *report, Arena *arena, const char *warning) {
    *ARENA_PUSH(arena, report->warnings, report->warning_count) = warning;
}

static void list_tests(const Judging *judging, Arena *arena, Report *report) {
    const Problem *problem = judging->solution.problem;
    report->group_count = problem->group_count;
    report->groups = ARENA_NEW(arena, GroupReport, problem->group_count);
    report->tests = ARENA_NEW(arena, TestReport, judging->test_count);
    for (size_t i = 0; i < problem->group_count; i++) {
        size_t failing = judging->first_failures[i];
        report->groups[i] =
            (GroupReport){.name = arena_strdup(arena, problem->groups[i].name),
                          .verdict = failing == NO_TEST ? report->verdict : judging->runs[failing].result.verdict,
                          .max_score = problem->groups[i].weight};
    }
    for (size_t i = 0; i < judging->test_count; i++) {
        GroupReport *group = &report->groups[judging->tests[i].group];
        const TestResult *result = &judging->runs[i].result;
        group->total++;
        if (report->verdict == VERDICT_CE || judging->runs[i].is_needless)
            continue;
        group->passed += result->verdict == VERDICT_AC;
        report->tests[report->test_count++] = (TestReport){text_printable_name(judging->tests[i].name, arena),
                                                           group->name,
                                                           result->verdict,
                                                           result->cpu_ms,
                                                           result->wall_ms,
                                                           result->memory_kib};
    }
}

static Failure *describe_failing_input(const Problem *problem, const char *test, const char *shape,
                                       const FailingInput *failing, Arena *arena) {
    Failure *failure = ARENA_NEW(arena, Failure, 1);
    *failure = (Failure){.test = text_printable_name(test, arena),
                         .shape = arena_strdup(arena, shape),
                         .input = show_input(problem, failing->data.input, arena),
                         .expected = show_answer(problem, failing->data.expected, arena),
                         .got = failing->result.got,
                         .message = failing->result.message,
                         .output = failing->result.output,
                         .comparison = failing->result.comparison};
    return failure;
}

static const char *repeat_command(const Solution *solution, const char *input_text, Arena *arena) {
    SCOPED_BUFFER command = {0};
    const Catalog *catalog = solution->options->catalog;
    const char *name = solution->source->name;
    buffer_puts(&command, "grader run ");
    text_shell_quote(&command,
                     solution->options->problem_name ? solution->options->problem_name : solution->problem->id);
    buffer_putc(&command, ' ');
    text_shell_quote(&command, name[0] == '-' && name[1] ? arena_printf(arena, "./%s", name) : name);
    for (size_t i = 0; catalog && solution->options->problem_name && i < catalog->folder_count; i++) {
        buffer_puts(&command, " --problems ");
        text_shell_quote(&command, catalog->folders[i]);
    }
    if (solution->options->style != STYLE_DETECT)
        buffer_printf(&command, " --style %s", style_name(solution->options->style));
    buffer_puts(&command, " --input ");
    text_shell_quote(&command, input_text);
    return text_printable_name(command.data, arena);
}

static Counterexample *describe_counterexample(const Judging *judging, const FailingInput *failing, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER json_text = {0};
    SCOPED_BUFFER literal = {0};
    const Problem *problem = judging->solution.problem;
    Value *arguments;
    Error ignored;
    if (!failing || problem->kind != PROBLEM_TYPED || failing->data.input.size > COUNTEREXAMPLE_BYTES ||
        !wire_to_arguments(&problem->signature, failing->data.input, &scratch, &arguments, &ignored))
        return NULL;
    SCOPED_JSON json = arguments_to_json(&problem->signature, arguments);
    json_print(json, false, &json_text);
    literal_write_arguments(&problem->signature, arguments, &literal);
    Counterexample *counterexample = ARENA_NEW(arena, Counterexample, 1);
    *counterexample = (Counterexample){.input_json = buffer_finish(&json_text, arena).data,
                                       .input_text = text_printable(buffer_view(&literal), SIZE_MAX, arena),
                                       .expected = show_answer(problem, failing->data.expected, arena),
                                       .got = failing->result.got,
                                       .message = failing->result.message,
                                       .output = failing->result.output,
                                       .comparison = failing->result.comparison,
                                       .explanation_json = judging->search.explanation_json,
                                       .command = literal.size <= COMMAND_INPUT_BYTES
                                                      ? repeat_command(&judging->solution, literal.data, arena)
                                                      : NULL};
    return counterexample;
}

static FailingInput right_by_luck(const Judging *judging, TestData data, Arena *arena) {
    const Diagnosis *diagnosis = first_finding(judging)->findings.diagnosis;
    bool is_leak = diagnosis && strcmp(diagnosis->kind, "memory-leak") == 0;
    FailingInput failing = {data, {.verdict = VERDICT_RE, .message = is_leak ? LEAKY_BUT_RIGHT : UNDEFINED_BUT_RIGHT}};
    add_comparison(&judging->solution, data, (Bytes){0}, arena, &failing.result);
    return failing;
}

/* In the fixed order: the tests, the sweep, the sanitizers, fuzzing. */
static bool find_failure(const Judging *judging, Arena *arena, Report *report, Error *error) {
    SCOPED_ARENA scratch = {0};
    const Problem *problem = judging->solution.problem;
    const Search *search = &judging->search;
    const SanitizerPass *finding = first_finding(judging);
    const FailingInput *smallest = search->smallest ? search->smallest : search->in_sweep;
    const FuzzSearch *fuzzed = judging->fuzzing.wrong ? judging->fuzzing.wrong : judging->fuzzing.over_limit;
    size_t test = first_failing_test(judging);
    FailingInput failing = {0};
    if (test != NO_TEST) {
        failing.result = judging->runs[test].result;
        if (!suite_read(judging->suite, test, &scratch, &failing.data, error))
            return false;
        report->failure =
            describe_failing_input(problem, judging->tests[test].name, judging->tests[test].shape, &failing, arena);
    } else if (search->in_sweep) {
        failing = *search->in_sweep;
        report->failure = describe_failing_input(problem, check_name(CHECK_SWEEP), NULL, &failing, arena);
    } else if (finding) {
        failing = right_by_luck(judging, finding->data, arena);
        const char *shape = finding->test == NO_TEST ? NULL : judging->tests[finding->test].shape;
        report->failure = describe_failing_input(problem, check_name(CHECK_SANITIZERS), shape, &failing, arena);
        failing = right_by_luck(judging, finding->smallest, arena);
        smallest = &failing;
    } else if (fuzzed) {
        failing = *fuzzed->found;
        report->failure = describe_failing_input(problem, check_name(CHECK_FUZZING), fuzzed->shape, &failing, arena);
        smallest = smallest ? smallest : fuzzed->shape ? NULL : &failing;
    }
    report->verdict = failing.result.verdict;
    report->counterexample = describe_counterexample(judging, smallest, arena);
    if (report->failure)
        report->whole_input = bytes_copy(arena, (smallest ? smallest : &failing)->data.input);
    const Diagnosis *diagnosis = search->diagnosis ? search->diagnosis : finding ? finding->findings.diagnosis : NULL;
    if (diagnosis && !(search->answers_vary && diagnosis->line == 0))
        report->diagnosis = (Diagnosis *)arena_copy(arena, diagnosis, sizeof *diagnosis);
    return true;
}

static GroupReport *last_weighted_group(const Report *report) {
    GroupReport *group = &report->groups[report->group_count - 1];
    while (group > report->groups && group->max_score == 0)
        group--;
    return group;
}

static void add_up_score(const Judging *judging, Report *report) {
    GroupReport *paying = &report->groups[paying_group(judging->solution.problem)];
    for (size_t i = 0; i < report->group_count && paying->verdict == VERDICT_AC; i++)
        if (report->groups[i].max_score == 0)
            paying->verdict = report->groups[i].verdict;
    if (paying->verdict == VERDICT_AC && judging->search.in_sweep)
        paying->verdict = judging->search.in_sweep->result.verdict;
    if (paying->verdict == VERDICT_AC && first_finding(judging))
        paying->verdict = VERDICT_RE;
    if (judging->fuzzing.over_limit)
        last_weighted_group(report)->verdict = judging->fuzzing.over_limit->found->result.verdict;
    if (judging->fuzzing.wrong)
        paying->verdict = judging->fuzzing.wrong->found->result.verdict;
    for (size_t i = 0; i < report->group_count; i++) {
        GroupReport *group = &report->groups[i];
        group->score = group->verdict == VERDICT_AC ? group->max_score : 0;
        report->score += group->score;
    }
}

/* No polynomial cost explains a time-out on a small test; the families that were measured missed its cause. */
static bool seems_endless(const Judging *judging) {
    size_t test = first_failing_test(judging);
    return test != NO_TEST && judging->runs[test].result.cpu_ms >= judging->solution.limits.cpu_ms &&
           judging->runs[test].result.verdict == VERDICT_TLE && judging->tests[test].size <= SMALL_TEST_SIZE &&
           strcmp(judging->growth->time, "exponential") != 0;
}

static Complexity *describe_growth(const Judging *judging, Arena *arena) {
    SCOPED_BUFFER advice = {0};
    const Problem *problem = judging->solution.problem;
    const Growth *growth = judging->growth;
    const Growth endless = {.time = "unknown", .space = growth->space};
    Complexity *complexity = ARENA_NEW(arena, Complexity, 1);
    if (seems_endless(judging)) {
        growth = &endless;
        buffer_puts(&advice, "It ran out of time on a small input: look for a loop that never ends");
    }
    advise_on_growth(problem, growth, &advice);
    *complexity =
        (Complexity){*growth, arena_strdup(arena, problem->best_time), arena_strdup(arena, problem->best_space),
                     advice.size ? buffer_finish(&advice, arena).data : NULL};
    complexity->measured.is_lower_bound = !suite_has_worst_cases(judging->suite) && growth_rank(growth->time) >= 0;
    return complexity;
}

static const char *why_partial(const Judging *judging, Verdict verdict, bool lacks_sanitizers, Arena *arena) {
    const char *low_limit = verdict == VERDICT_AC ? NULL : sandbox_low_memory_limit();
    if (lacks_sanitizers)
        return "The sanitizers did not run, so a memory error may have gone unnoticed.";
    bool lacks_build =
        verdict == VERDICT_AC && (judging->fuzzing.for_answers.lacks_build || judging->fuzzing.for_time.lacks_build);
    for (int flavor = 0; flavor < FLAVOR_COUNT; flavor++)
        lacks_build |= judging->solution.slots[flavor].was_missed;
    if (lacks_build)
        return "A build for the analysis could not be made, so a check is missing.";
    if (budget_was_slept_away(&judging->solution))
        return "It sleeps, so the analysis ran out of time and may have missed a fault.";
    for (size_t i = 0; verdict == VERDICT_AC && i < judging->sanitizer_pass_count; i++)
        if (judging->sanitizer_passes[i].tests && judging->sanitizer_passes[i].missed > 0)
            return "The sanitizers ran out of time, so a memory error may have gone unnoticed.";
    if (fuzzing_shortfall(&judging->fuzzing).is_out_of_time)
        return "Fuzzing ended early, since the solution used up the time that analysis may take.";
    /* A huge local array can meet such a limit, and nothing tells that from another crash. */
    for (size_t test = 0; low_limit && test < judging->test_count; test++)
        if (judging->runs[test].result.verdict == VERDICT_RE)
            return arena_printf(arena, "It crashed under this shell's low limit on its %s, which may be why.",
                                low_limit);
    return NULL;
}

static void list_checks(const Judging *judging, Arena *arena, Report *report) {
    const Search *search = &judging->search;
    bool inspected = judging->sanitizer_pass_count > 0;
    size_t missed_tests = 0;
    for (size_t i = 0; i < judging->sanitizer_pass_count; i++) {
        inspected &= judging->sanitizer_passes[i].findings.ran;
        missed_tests += judging->sanitizer_passes[i].tests ? judging->sanitizer_passes[i].missed : 0;
    }
    report->checks[CHECK_TESTS] = true;
    report->checks[CHECK_SWEEP] = search->swept;
    report->checks[CHECK_SANITIZERS] = inspected || search->was_diagnosed || first_finding(judging);
    report->checks[CHECK_GROWTH] = judging->growth != NULL;
    report->checks[CHECK_FUZZING] = judging->fuzzing.ran;
    bool lacks_sanitizers =
        search->lacks_diagnosis || (judging->sanitizer_pass_count > 0 && !inspected && !first_finding(judging));
    report->partial = why_partial(judging, report->verdict, lacks_sanitizers, arena);
    if (lacks_sanitizers)
        warn(report, arena, "The sanitizers could not run on this file; `grader doctor` shows whether they work here.");
    else if (missed_tests > 0 && !search->in_sweep)
        warn(report, arena,
             arena_printf(arena, "It is so slow under the sanitizers that they left out %zu of the tests.",
                          missed_tests));
    if (search->swept && !search->in_sweep && search->swept_count < search->sweep_size)
        warn(report, arena,
             arena_printf(
                 arena, "The sweep tried %zu of its %zu small inputs, since its calls are slow or disturb each other.",
                 search->swept_count, search->sweep_size));
    const char *problem_fault = fuzzing_shortfall(&judging->fuzzing).problem_fault;
    if (problem_fault)
        warn(report, arena, problem_fault);
    if (search->answers_vary)
        warn(report, arena,
             report->verdict == VERDICT_AC
                 ? "Its answers vary from run to run. One was wrong in the sweep, but no fresh process repeated that."
                 : "Its answers vary from run to run on the same input, as by the clock or by chance, so the failure "
                   "may not repeat. One wrong answer is enough to fail.");
    bool is_explained =
        search->answers_vary || (report->diagnosis && strcmp(report->diagnosis->kind, UNSET_MEMORY) == 0);
    if (search->keeps_state && !is_explained)
        warn(report, arena,
             "The function keeps state: it is right when fresh, and wrong when called again in one process. "
             "LeetCode calls it many times, so set each global, local and new block before reading it.");
}

bool conclude(const Judging *judging, Arena *arena, Report *report, Error *error) {
    const Solution *solution = &judging->solution;
    const Build *build = solution_plain_build(solution);
    const char *limit_origin;
    report->compiler_output = build->output ? build->output : "";
    report->compiler_messages = build->messages;
    report->compiler_message_count = build->message_count;
    for (size_t i = 0; i < solution->problem->warning_count; i++)
        warn(report, arena, arena_strdup(arena, solution->problem->warnings[i]));
    for (size_t i = 0; i < build->warning_count; i++)
        warn(report, arena, build->warnings[i]);
    report->source_warning_count = (int)report->warning_count;
    suite_time_limit_ms(judging->suite, &limit_origin);
    if (limit_origin)
        report->time_limit_origin =
            solution->options->time_limit_ms > 0 ? "--time-limit" : arena_strdup(arena, limit_origin);
    report->verdict = build->compiled ? VERDICT_AC : VERDICT_CE;
    list_tests(judging, arena, report);
    if (!build->compiled) {
        report->failure = ARENA_NEW(arena, Failure, 1);
        report->failure->message = build->message ? build->message : "It does not compile.";
        return true;
    }
    report->style = build->program.style;
    if (!find_failure(judging, arena, report, error))
        return false;
    add_up_score(judging, report);
    if (solution->options->credit == CREDIT_TESTS)
        credit_by_test(report);
    if (judging->growth)
        report->complexity = describe_growth(judging, arena);
    if (judging->growth && !report->diagnosis && first_failing_test(judging) != NO_TEST)
        report->diagnosis =
            (Diagnosis *)(seems_endless(judging)
                              ? judging->search.likely_loop
                              : diagnose_heaviness(&judging->solution, judging->growth, report->verdict, arena));
    list_checks(judging, arena, report);
    return true;
}
