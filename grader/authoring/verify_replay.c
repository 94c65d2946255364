#include "authoring/verify_replay.h"

#include "analysis/sweep.h"
#include "base/text.h"
#include "problem/tokens.h"
#include "suite/oracle.h"
#include "value/literal.h"
#include "value/stream.h"
#include "value/wire.h"

#include <math.h>

#include <string.h>

enum { QUOTED_BYTES = 200 };

const char *quote_input(const Problem *problem, Bytes input, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER text = {0};
    Value *arguments;
    Error ignored;
    if (wire_to_arguments(&problem->signature, input, &scratch, &arguments, &ignored))
        literal_write_arguments(&problem->signature, arguments, &text);
    return text_printable(buffer_view(&text), QUOTED_BYTES, arena);
}

const char *quote_answer(const Problem *problem, Bytes answer, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER text = {0};
    Value value;
    Error ignored;
    if (!wire_read(problem->signature.result.type, answer, &scratch, &value, &ignored))
        return "a malformed answer";
    stream_write_answer(&problem->signature.result, value, &text);
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] == '\n')
            text.data[i] = ' ';
    return text_printable(buffer_view(&text), QUOTED_BYTES, arena);
}

Limits limits_with_margin(Limits limits, double factor) {
    limits.cpu_ms *= factor;
    limits.wall_ms *= factor;
    return limits;
}

bool replay_open(const Suite *suite, const Source *source, Limits limits, Replay *replay, Error *error) {
    SCOPED_ARENA scratch = {0};
    const Problem *problem = suite_problem(suite);
    BuildRequest request = {.source = source, .signature = problem->kind == PROBLEM_TYPED ? &problem->signature : NULL};
    Build build;
    if (!toolchain_build(suite_toolchain(suite), &request, &scratch, &build, error))
        return false;
    if (!build.compiled)
        return fail_input(error, "%s does not compile", source->name);
    *replay = (Replay){build.program, limits};
    return true;
}

void replay_close(Replay *replay) { program_close(&replay->program); }

/* A program at work on one suite of a typed problem. */
typedef struct {
    const Replay *replay;
    const Suite *suite;
} ReplayBatch;

static Bytes input_in_style(const ReplayBatch *replaying, Bytes input, Arena *arena) {
    SCOPED_BUFFER text = {0};
    if (replaying->replay->program.style != STYLE_STDIN)
        return input;
    stream_write_wire(&suite_problem(replaying->suite)->signature, input, &text);
    return buffer_finish(&text, arena);
}

/* Empty, which no answer is, if the output cannot be read. */
static Bytes answer_as_wire(const ReplayBatch *replaying, Bytes answer, Arena *arena) {
    SCOPED_BUFFER wire = {0};
    const Result *result = &suite_problem(replaying->suite)->signature.result;
    Value value;
    Error ignored;
    if (replaying->replay->program.style != STYLE_STDIN)
        return answer;
    if (stream_read_answer(result, answer, arena, &value, &ignored))
        wire_write(result->type, value, &wire);
    return buffer_finish(&wire, arena);
}

/* `rules` are those of a plain problem's test, and NULL for a typed problem. */
static bool replay_data(const ReplayBatch *replaying, TestData data, const TokenRules *rules, ReplayResult *result,
                        Error *error) {
    SCOPED_ARENA scratch = {0};
    const Replay *replay = replaying->replay;
    Bytes input = rules ? data.input : input_in_style(replaying, data.input, &scratch);
    Call call;
    if (!program_call(&replay->program, input, replay->limits, NULL, &scratch, &call, error))
        return false;
    *result = (ReplayResult){verdict_of_run(&call.run, replay->limits), call.run.cpu_ms};
    if (result->verdict == VERDICT_AC && !call.answered)
        result->verdict = VERDICT_RE;
    if (result->verdict != VERDICT_AC)
        return true;
    if (rules) {
        result->verdict = tokens_differ(rules, data.expected, call.answer, &scratch) ? VERDICT_WA : VERDICT_AC;
        return true;
    }
    Bytes got = answer_as_wire(replaying, call.answer, &scratch);
    const char **faults;
    if (!oracle_check(suite_oracle(replaying->suite), &data.input, &got, &data.expected, 1, &scratch, &faults, error))
        return false;
    result->verdict = faults[0] ? VERDICT_WA : VERDICT_AC;
    return true;
}

bool replay_test(const Replay *replay, const Suite *suite, size_t test, ReplayResult *result, Error *error) {
    SCOPED_ARENA scratch = {0};
    TestData data;
    return suite_read(suite, test, &scratch, &data, error) &&
           replay_data(&(ReplayBatch){replay, suite}, data, suite_token_rules(suite, test), result, error);
}

bool replay_text(const Replay *replay, const Suite *suite, const char *text, ReplayResult *result, Error *error) {
    SCOPED_ARENA scratch = {0};
    Bytes input, *expected;
    return oracle_read_input(suite_oracle(suite), bytes_of(text), &scratch, &input, error) &&
           oracle_solve(suite_oracle(suite), 0, &input, 1, &scratch, &expected, error) &&
           replay_data(&(ReplayBatch){replay, suite}, (TestData){input, *expected}, NULL, result, error);
}

static bool screen(void *context, const Bytes *inputs, const Bytes *expected, size_t count, Arena *arena,
                   Screening *screening, Error *error) {
    const ReplayBatch *replaying = context;
    Bytes *styled = ARENA_NEW(arena, Bytes, count);
    Batch batch;
    const char **faults;
    for (size_t i = 0; i < count; i++)
        styled[i] = input_in_style(replaying, inputs[i], arena);
    if (!program_call_many(&replaying->replay->program, styled, count, BATCH_RESET, replaying->replay->limits, arena,
                           &batch, error))
        return false;
    for (size_t i = 0; i < batch.answered; i++)
        batch.answers[i] = answer_as_wire(replaying, batch.answers[i], arena);
    if (!oracle_check(suite_oracle(replaying->suite), inputs, batch.answers, expected, batch.answered, arena, &faults,
                      error))
        return false;
    *screening = (Screening){.suspect = ARENA_NEW(arena, bool, count),
                             .screened = batch.answered + (batch.answered < count),
                             .cpu_ms = batch.run.cpu_ms};
    for (size_t i = 0; i < screening->screened; i++)
        screening->suspect[i] = i == batch.answered || faults[i];
    return true;
}

static bool confirm(void *context, Bytes input, Bytes expected, bool *fails, Error *error) {
    ReplayResult result;
    if (!replay_data(context, (TestData){input, expected}, NULL, &result, error))
        return false;
    *fails = result.verdict != VERDICT_AC;
    return true;
}

bool replay_all(const Replay *replay, const Suite *suite, Arena *arena, const char **failure, Error *error) {
    Subject subject = {screen, confirm, &(ReplayBatch){replay, suite}, .confirm_ms = 1};
    InputSet sweep;
    SweepResult swept;
    *failure = NULL;
    if (!suite_read_sweep(suite, &sweep, error) ||
        !sweep_inputs(&subject, sweep.inputs, sweep.expected, sweep.count, replay->limits.cpu_ms, &swept, error))
        return false;
    if (swept.found)
        *failure =
            arena_printf(arena, "the input %s", quote_input(suite_problem(suite), sweep.inputs[swept.checked], arena));

    size_t count;
    const TestCase *tests = suite_tests(suite, &count);
    for (size_t i = 0; i < count && !*failure; i++) {
        ReplayResult result;
        if (!replay_test(replay, suite, i, &result, error))
            return false;
        if (result.verdict != VERDICT_AC)
            *failure = arena_printf(arena, "a test of size %zu (%s)", tests[i].size,
                                    tests[i].shape ? tests[i].shape : tests[i].name);
    }
    return true;
}

const char *quote_fuzzed_input(const Report *report, Arena *arena) {
    enum { PASTED_BYTES = 2000 };
    const Failure *failure = report->failure;
    if (!failure || !failure->test || strcmp(failure->test, check_name(CHECK_FUZZING)) != 0)
        return NULL;
    if (failure->shape)
        return arena_printf(arena, "at the bounds, %s", failure->shape);
    if (!report->counterexample)
        return "one too long to show; `grader judge --thorough --save-input FILE` writes it";
    return text_printable(bytes_of(report->counterexample->input_text), PASTED_BYTES, arena);
}
