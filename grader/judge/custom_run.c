#include "judge/custom_run.h"

#include "base/text.h"
#include "judge/budget.h"
#include "judge/judging.h"
#include "value/literal.h"
#include "value/wire.h"

enum { SHOWN_INPUT_BYTES = 2000 };

static bool prepare(const Solution *solution, Bytes input_text, Arena *arena, TestData *data, CustomRun *custom,
                    Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER literal = {0};
    const Signature *signature = &solution->problem->signature;
    Bytes *answers;
    Value *arguments;
    *data = (TestData){0};
    if (!oracle_read_input(solution->oracle, input_text, arena, &data->input, error) ||
        !wire_to_arguments(signature, data->input, &scratch, &arguments, error))
        return false;
    literal_write_arguments(signature, arguments, &literal);
    custom->input_text = text_printable(buffer_view(&literal), SHOWN_INPUT_BYTES, arena);
    /* In an exam the reference is never asked, so nothing in the result can tell whether the answer is right. */
    if (solution->options->feedback != FEEDBACK_FULL)
        return true;
    if (!oracle_solve(solution->oracle, 0, &data->input, 1, arena, &answers, error))
        return false;
    data->expected = answers[0];
    custom->expected = show_answer(solution->problem, data->expected, arena);
    return true;
}

static bool try_input(Solution *solution, TestData data, Arena *arena, CustomRun *custom, Error *error) {
    const Build *build;
    TestResult result;
    Findings findings = {0};
    if (!solution_build(solution, &build, error))
        return false;
    custom->compiler_output = build->output;
    custom->compiler_messages = build->messages;
    custom->compiler_message_count = build->message_count;
    custom->verdict = VERDICT_CE;
    custom->message = build->message;
    if (!build->compiled)
        return true;
    if (!run_test(solution, data, NULL, NULL, arena, &result, error))
        return false;
    budget_analysis(solution, arena);
    bool may_compare = result.verdict == VERDICT_AC && custom->expected;
    if (!solution->options->quick &&
        !(may_compare ? sanitize_input(solution, data, arena, &findings, error)
                      : diagnose_result(solution, data.input, &result, arena, &findings, error)))
        return false;
    bool is_right = result.verdict == VERDICT_AC;
    custom->verdict = !is_right ? result.verdict : findings.diagnosis ? VERDICT_RE : VERDICT_AC;
    custom->message = !is_right            ? result.message
                      : findings.diagnosis ? "It has a memory error or undefined behaviour."
                                           : NULL;
    custom->style = build->program.style;
    custom->got = result.got;
    custom->comparison = result.comparison;
    custom->output = result.output;
    custom->cpu_ms = result.cpu_ms;
    custom->memory_kib = result.memory_kib;
    if (findings.diagnosis)
        custom->diagnosis = (Diagnosis *)arena_copy(arena, findings.diagnosis, sizeof(Diagnosis));
    return true;
}

bool judge_custom_run_with(Toolchain *toolchain, const Problem *problem, Oracle *oracle, const Source *source,
                           Bytes input_text, const JudgeOptions *options, Arena *arena, CustomRun *custom,
                           Error *error) {
    Solution solution;
    TestData data;
    solution_open(&solution, toolchain, problem, oracle, source, options,
                  judge_limits_for(problem, problem->time_limit_ms, options));
    *custom = (CustomRun){.problem = arena_strdup(arena, problem->id), .submission = arena_strdup(arena, source->name)};
    bool tried =
        prepare(&solution, input_text, arena, &data, custom, error) && try_input(&solution, data, arena, custom, error);
    solution_close(&solution, arena);
    return tried;
}

bool judge_custom_run(const Suite *suite, const Source *source, Bytes input_text, const JudgeOptions *options,
                      Arena *arena, CustomRun *custom, Error *error) {
    return judge_custom_run_with(suite_toolchain(suite), suite_problem(suite), suite_oracle(suite), source, input_text,
                                 options, arena, custom, error);
}
