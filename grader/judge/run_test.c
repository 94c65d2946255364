#include "judge/run_test.h"

#include "base/text.h"
#include "judge/comparison.h"
#include "problem/tokens.h"
#include "value/picture.h"
#include "value/stream.h"
#include "value/wire.h"

#include <math.h>

enum { SMALL_ANSWER_BYTES = 4096, SHOWN_INPUT_BYTES = 2000, SHOWN_ANSWER_BYTES = 1000, SHOWN_OUTPUT_BYTES = 4000 };

const char *show_input(const Problem *problem, Bytes input, Arena *arena) {
    SCOPED_BUFFER text = {0};
    if (problem->kind == PROBLEM_TYPED && stream_write_wire(&problem->signature, input, &text))
        input = buffer_view(&text);
    return text_printable(input, SHOWN_INPUT_BYTES, arena);
}

const char *show_answer(const Problem *problem, Bytes answer, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER text = {0};
    Value value;
    Error ignored;
    if (problem->kind != PROBLEM_TYPED)
        return text_printable(text_trim(answer), SHOWN_ANSWER_BYTES, arena);
    if (!wire_read(problem->signature.result.type, answer, &scratch, &value, &ignored))
        return NULL;
    stream_write_answer(&problem->signature.result, value, &text);
    return text_printable(buffer_view(&text), SHOWN_ANSWER_BYTES, arena);
}

/* What a program of a typed problem gave, as wire bytes. */
static bool read_answer(const Solution *solution, Bytes given, Arena *arena, Bytes *wire, Error *complaint) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER encoded = {0};
    const Result *result = &solution->problem->signature.result;
    Value value;
    *wire = given;
    if (solution_program(solution)->style == STYLE_FUNCTION)
        return true;
    if (!stream_read_answer(result, given, &scratch, &value, complaint))
        return false;
    wire_write(result->type, value, &encoded);
    *wire = buffer_finish(&encoded, arena);
    return true;
}

static void reject(TestResult *result, Verdict verdict, const char *message) {
    result->verdict = verdict;
    result->message = message;
}

static bool check_typed(const Solution *solution, TestData data, Bytes given, Arena *arena, TestResult *result,
                        Error *error) {
    SCOPED_ARENA scratch = {0};
    Error complaint;
    Bytes wire;
    const char **faults;
    result->got = solution_program(solution)->style == STYLE_STDIN
                      ? text_printable(text_trim(given), SHOWN_ANSWER_BYTES, arena)
                      : show_answer(solution->problem, given, arena);
    if (!result->got) {
        reject(result, VERDICT_RE, "What came back from the function is not a value of its result type.");
    } else if (!data.expected.data) {
        return true;
    } else if (!read_answer(solution, given, &scratch, &wire, &complaint)) {
        reject(result, VERDICT_WA,
               arena_printf(arena, "Its output is not an answer: %s.",
                            text_printable(bytes_of(complaint.message), SHOWN_ANSWER_BYTES, &scratch)));
    } else {
        if (!oracle_check(solution->oracle, &data.input, &wire, &data.expected, 1, &scratch, &faults, error))
            return false;
        if (faults[0])
            reject(result, VERDICT_WA,
                   arena_printf(arena, "The answer is wrong%s%s.", *faults[0] ? ": " : "", faults[0]));
    }
    return true;
}

static void check_plain(const Solution *solution, TestData data, const TokenRules *rules, Bytes given, Arena *arena,
                        TestResult *result) {
    TokenRules own = *rules;
    own.from_legacy_source = solution->source->is_legacy;
    const char *difference = tokens_differ(&own, data.expected, given, arena);
    result->got = show_answer(solution->problem, given, arena);
    if (!difference)
        return;
    reject(result, VERDICT_WA, arena_printf(arena, "The output is wrong: %s.", difference));
    result->comparison = compare_lines(&own, data.expected, given, arena);
}

bool check_answer(const Solution *solution, TestData data, const TokenRules *rules, Bytes given, Arena *arena,
                  TestResult *result, Error *error) {
    if (!rules)
        return check_typed(solution, data, given, arena, result, error);
    check_plain(solution, data, rules, given, arena, result);
    return true;
}

static AnswerComparison compare_typed(const Solution *solution, Bytes expected, Bytes given, const TestResult *result,
                                      Arena *arena) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER text = {0};
    const Problem *problem = solution->problem;
    Value value;
    Error ignored;
    if (solution_program(solution)->style == STYLE_FUNCTION)
        return (AnswerComparison){.expected_literal = answer_literal(problem, expected, arena),
                                  .got_literal = result->got ? answer_literal(problem, given, arena) : NULL};
    /* Where a checker decides, the first difference need not be the fault. */
    if (result->verdict != VERDICT_WA || problem->checker ||
        !wire_read(problem->signature.result.type, expected, &scratch, &value, &ignored))
        return (AnswerComparison){0};
    stream_write_answer(&problem->signature.result, value, &text);
    buffer_putc(&text, '\n');
    return compare_lines(&DEFAULT_TOKEN_RULES, buffer_view(&text), given, arena);
}

static const char *draw_test(const Solution *solution, TestData data, Bytes given, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    const Signature *signature = &solution->problem->signature;
    Bytes got;
    Error ignored;
    if (!signature_uses(signature, TYPE_LIST) && !signature_uses(signature, TYPE_TREE))
        return NULL;
    if (!given.data || given.size > SMALL_ANSWER_BYTES || !read_answer(solution, given, &scratch, &got, &ignored))
        got = (Bytes){0};
    return test_picture(signature, data.input, data.expected, got, arena);
}

void add_comparison(const Solution *solution, TestData data, Bytes given, Arena *arena, TestResult *result) {
    if (solution->problem->kind != PROBLEM_TYPED)
        return;
    if (result->verdict != VERDICT_AC || given.size <= SMALL_ANSWER_BYTES)
        result->comparison = compare_typed(solution, data.expected, given, result, arena);
    result->comparison.drawing = draw_test(solution, data, given, arena);
}

/* A stdin-style program's standard output is its answer, unless it failed before that could be read. */
static const char *show_prints(const RunResult *run, bool with_standard_output, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    const char *output = with_standard_output ? text_printable(run->output, SHOWN_OUTPUT_BYTES, &scratch) : "";
    const char *errors = text_printable(run->errors, SHOWN_OUTPUT_BYTES, &scratch);
    if (!*output && !*errors)
        return NULL;
    return arena_printf(arena, "%s%s%s", output, *output && *errors && !text_ends_with(output, "\n") ? "\n" : "",
                        errors);
}

bool run_test(const Solution *solution, TestData data, const TokenRules *rules, const atomic_bool *cancel, Arena *arena,
              TestResult *result, Error *error) {
    Program program = *solution_program(solution);
    program.budget = solution->confirming;
    return run_test_with(solution, &program, data, rules, cancel, arena, result, error);
}

bool run_test_with(const Solution *solution, const Program *program, TestData data, const TokenRules *rules,
                   const atomic_bool *cancel, Arena *arena, TestResult *result, Error *error) {
    SCOPED_ARENA scratch = {0};
    Call call;
    if (!program_call(program, solution_input(solution, data.input, &scratch), solution->limits, cancel, &scratch,
                      &call, error))
        return false;
    *result = (TestResult){.was_cancelled = true};
    if (call.run.end == END_CANCELLED)
        return true;
    *result = (TestResult){.verdict = verdict_of_run(&call.run, solution->limits),
                           .cpu_ms = call.run.cpu_ms,
                           .wall_ms = call.run.wall_ms,
                           .memory_kib = call.run.memory_kib,
                           .was_idle = call.run.end == END_WALL_LIMIT,
                           .stack_overflow = call.run.stack_overflow};
    if (call.complaint && (result->verdict == VERDICT_AC || result->verdict == VERDICT_RE))
        reject(result, VERDICT_RE, arena_strdup(arena, call.complaint));
    else if (result->verdict != VERDICT_AC)
        result->message = verdict_explain_run(&call.run, solution->limits, arena);
    else if (!call.answered)
        reject(result, VERDICT_RE, "It exited before the function returned; return the answer rather than print it.");
    else if (!check_answer(solution, data, rules, call.answer, arena, result, error))
        return false;
    add_comparison(solution, data, call.answered ? call.answer : (Bytes){0}, arena, result);
    result->output = show_prints(&call.run, program->style == STYLE_FUNCTION || !result->got, arena);
    if (result->message && call.run.tried_to_open)
        result->message = arena_printf(
            arena,
            "%s It tried to open a file (%s), which is not allowed here; a forgotten freopen is the usual cause.",
            result->message,
            call.run.opened_path ? text_printable_name(call.run.opened_path, &scratch) : "name unknown");
    return true;
}

bool check_answers(const Solution *solution, const Bytes *inputs, const Bytes *given, const Bytes *expected,
                   size_t count, Arena *arena, const char ***faults, Error *error) {
    if (solution->problem->kind != PROBLEM_TYPED) {
        *faults = ARENA_NEW(arena, const char *, count);
        return true;
    }
    Bytes *answers = ARENA_NEW(arena, Bytes, count);
    for (size_t i = 0; i < count; i++) {
        Error ignored;
        if (!read_answer(solution, given[i], arena, &answers[i], &ignored))
            answers[i] = (Bytes){0};
    }
    return oracle_check(solution->oracle, inputs, answers, expected, count, arena, faults, error);
}

static bool screen(void *context, const Bytes *inputs, const Bytes *expected, size_t count, Arena *arena,
                   Screening *screening, Error *error) {
    Screener *screener = context;
    Solution *solution = screener->solution;

    Batch batch;
    const char **faults;
    if (!program_call_many(solution_variant(solution, screener->flavor),
                           solution_inputs(solution, inputs, count, arena), count, screener->mode, screener->limits,
                           arena, &batch, error) ||
        !check_answers(solution, inputs, batch.answers, expected, batch.answered, arena, &faults, error))
        return false;
    bool is_last = batch.run.end == END_WALL_LIMIT || batch.run.end == END_CANCELLED;
    *screening = (Screening){.suspect = ARENA_NEW(arena, bool, count),
                             .screened = batch.answered < count ? batch.answered + 1 : count,
                             .cpu_ms = is_last ? INFINITY : batch.run.cpu_ms};
    for (size_t i = 0; i < screening->screened; i++) {
        screening->suspect[i] =
            i == batch.answered || faults[i] ||
            (screener->rules && tokens_differ(screener->rules, expected[i], batch.answers[i], arena));
        if (i < batch.answered && faults[i] && screener->first_wrong.count == 0)
            screener->first_wrong =
                (InputSet){.inputs = (Bytes *)inputs, .expected = (Bytes *)expected, .count = i + 1};
    }
    return true;
}

static bool confirm(void *context, Bytes input, Bytes expected, bool *fails, Error *error) {
    SCOPED_ARENA scratch = {0};
    Screener *screener = context;
    TestResult result;
    if (!run_test(screener->solution, (TestData){input, expected}, NULL, NULL, &scratch, &result, error))
        return false;
    *fails = result.verdict != VERDICT_AC && (screener->wanted == VERDICT_AC || result.verdict == screener->wanted);
    if (*fails) {
        screener->confirmed = result;
        arena_adopt(screener->arena, &scratch);
    }
    return true;
}

Screener screener_of(Solution *solution, Arena *arena) {
    return (Screener){.solution = solution, .limits = solution->limits, .mode = BATCH_RESET, .arena = arena};
}

Subject screener_subject(Screener *screener) { return (Subject){screen, confirm, screener, .confirm_ms = 1}; }
