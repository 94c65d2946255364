#include "judge/tryout.h"

#include "base/text.h"
#include "judge/judging.h"
#include "value/literal.h"
#include "value/wire.h"

enum { SHOWN_INPUT_BYTES = 2000 };

static bool prepare(const Entrant *entrant, Bytes input_text, Arena *arena, TestData *data, Tryout *tryout,
                    Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER literal = {0};
    const Signature *signature = &entrant->problem->signature;
    Bytes *answers;
    Value *arguments;
    if (!oracle_read_input(entrant->oracle, input_text, arena, &data->input, error) ||
        !oracle_solve(entrant->oracle, 0, &data->input, 1, arena, &answers, error) ||
        !wire_to_arguments(signature, data->input, &scratch, &arguments, error))
        return false;
    data->expected = answers[0];
    literal_write_arguments(signature, arguments, &literal);
    tryout->input_text = text_printable(buffer_view(&literal), SHOWN_INPUT_BYTES, arena);
    if (entrant->options->feedback == FEEDBACK_FULL)
        tryout->expected = trial_show_answer(entrant->problem, data->expected, arena);
    return true;
}

static bool try_input(Entrant *entrant, TestData data, Arena *arena, Tryout *tryout, Error *error) {
    const Build *build;
    Trial trial;
    Findings findings = {0};
    if (!entrant_build(entrant, &build, error))
        return false;
    tryout->compiler_output = build->output;
    tryout->compiler_messages = build->messages;
    tryout->compiler_message_count = build->message_count;
    tryout->verdict = VERDICT_CE;
    tryout->message = build->message;
    if (!build->compiled)
        return true;
    if (!trial_run(entrant, data, NULL, NULL, arena, &trial, error))
        return false;
    bool may_compare = trial.verdict == VERDICT_AC && tryout->expected;
    if (!entrant->options->quick &&
        !(may_compare ? inspect_input(entrant, data, arena, &findings, error)
                      : diagnose_input(entrant, data.input, trial.verdict, arena, &findings, error)))
        return false;
    /* In an exam, "wrong" would turn the user's own inputs into questions to the reference. */
    bool is_right = trial.verdict == VERDICT_AC || (trial.verdict == VERDICT_WA && !tryout->expected);
    tryout->verdict = !is_right ? trial.verdict : findings.diagnosis ? VERDICT_RE : VERDICT_AC;
    tryout->message = !is_right            ? trial.message
                      : findings.diagnosis ? "It has a memory error or undefined behaviour."
                                           : NULL;
    tryout->style = build->program.style;
    tryout->got = trial.got;
    tryout->output = trial.output;
    tryout->cpu_ms = trial.cpu_ms;
    tryout->memory_kib = trial.memory_kib;
    if (findings.diagnosis)
        tryout->diagnosis = (Diagnosis *)arena_copy(arena, findings.diagnosis, sizeof(Diagnosis));
    return true;
}

bool judge_tryout_with(Toolchain *toolchain, const Problem *problem, Oracle *oracle, const Source *source,
                       Bytes input_text, const JudgeOptions *options, Arena *arena, Tryout *tryout, Error *error) {
    Entrant entrant;
    TestData data;
    entrant_open(&entrant, toolchain, problem, oracle, source, options,
                 judge_limits_for(problem, problem->time_limit_ms, options));
    *tryout = (Tryout){.problem = arena_strdup(arena, problem->id), .submission = arena_strdup(arena, source->name)};
    bool tried =
        prepare(&entrant, input_text, arena, &data, tryout, error) && try_input(&entrant, data, arena, tryout, error);
    entrant_close(&entrant, arena);
    return tried;
}

bool judge_tryout(const Suite *suite, const Source *source, Bytes input_text, const JudgeOptions *options, Arena *arena,
                  Tryout *tryout, Error *error) {
    return judge_tryout_with(suite_toolchain(suite), suite_problem(suite), suite_oracle(suite), source, input_text,
                             options, arena, tryout, error);
}
