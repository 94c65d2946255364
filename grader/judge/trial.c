#include "judge/trial.h"

#include "base/text.h"
#include "problem/tokens.h"
#include "value/stream.h"
#include "value/wire.h"

enum { SHOWN_INPUT_BYTES = 2000, SHOWN_ANSWER_BYTES = 1000, SHOWN_OUTPUT_BYTES = 4000 };

const char *trial_show_input(const Problem *problem, Bytes input, Arena *arena) {
    SCOPED_BUFFER text = {0};
    if (problem->kind == PROBLEM_TYPED && stream_write_wire(&problem->signature, input, &text))
        input = buffer_view(&text);
    return text_printable(input, SHOWN_INPUT_BYTES, arena);
}

const char *trial_show_answer(const Problem *problem, Bytes answer, Arena *arena) {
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
static bool read_answer(const Entrant *entrant, Bytes given, Arena *arena, Bytes *wire, Error *complaint) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER encoded = {0};
    const Result *result = &entrant->problem->signature.result;
    Value value;
    *wire = given;
    if (entrant_program(entrant)->style == STYLE_FUNCTION)
        return true;
    if (!stream_read_answer(result, given, &scratch, &value, complaint))
        return false;
    wire_write(result->type, value, &encoded);
    *wire = buffer_finish(&encoded, arena);
    return true;
}

static void reject(Trial *trial, Verdict verdict, const char *message) {
    trial->verdict = verdict;
    trial->message = message;
}

static bool check_typed(const Entrant *entrant, TestData data, Bytes given, Arena *arena, Trial *trial, Error *error) {
    SCOPED_ARENA scratch = {0};
    Error complaint;
    Bytes wire;
    const char **faults;
    trial->got = entrant_program(entrant)->style == STYLE_STDIN
                     ? text_printable(text_trim(given), SHOWN_ANSWER_BYTES, arena)
                     : trial_show_answer(entrant->problem, given, arena);
    if (!trial->got) {
        reject(trial, VERDICT_RE, "What came back from the function is not a value of its result type.");
    } else if (!read_answer(entrant, given, &scratch, &wire, &complaint)) {
        reject(trial, VERDICT_WA,
               arena_printf(arena, "Its output is not an answer: %s.",
                            text_printable(bytes_of(complaint.message), SHOWN_ANSWER_BYTES, &scratch)));
    } else {
        if (!oracle_check(entrant->oracle, &data.input, &wire, &data.expected, 1, &scratch, &faults, error))
            return false;
        if (faults[0])
            reject(trial, VERDICT_WA,
                   arena_printf(arena, "The answer is wrong%s%s.", *faults[0] ? ": " : "", faults[0]));
    }
    return true;
}

static void check_plain(const Entrant *entrant, TestData data, const TokenRules *rules, Bytes given, Arena *arena,
                        Trial *trial) {
    const char *difference = tokens_differ(rules, data.expected, given, arena);
    trial->got = trial_show_answer(entrant->problem, given, arena);
    if (difference)
        reject(trial, VERDICT_WA, arena_printf(arena, "The output is wrong: %s.", difference));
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

bool trial_run(const Entrant *entrant, TestData data, const TokenRules *rules, const atomic_bool *cancel, Arena *arena,
               Trial *trial, Error *error) {
    SCOPED_ARENA scratch = {0};
    const Program *program = entrant_program(entrant);
    Call call;
    if (!program_call(program, entrant_input(entrant, data.input, &scratch), entrant->limits, cancel, &scratch, &call,
                      error))
        return false;
    *trial = (Trial){.verdict = verdict_of_run(&call.run, entrant->limits),
                     .cpu_ms = call.run.cpu_ms,
                     .wall_ms = call.run.wall_ms,
                     .memory_kib = call.run.memory_kib};
    if (call.complaint && (trial->verdict == VERDICT_AC || trial->verdict == VERDICT_RE))
        reject(trial, VERDICT_RE, arena_strdup(arena, call.complaint));
    else if (trial->verdict != VERDICT_AC)
        trial->message = verdict_explain_run(&call.run, entrant->limits, arena);
    else if (!call.answered)
        reject(trial, VERDICT_RE, "It exited before the function returned; return the answer rather than print it.");
    else if (rules)
        check_plain(entrant, data, rules, call.answer, arena, trial);
    else if (!check_typed(entrant, data, call.answer, arena, trial, error))
        return false;
    trial->output = show_prints(&call.run, program->style == STYLE_FUNCTION || !trial->got, arena);
    if (trial->message && call.run.tried_to_open)
        trial->message = arena_printf(
            arena,
            "%s It tried to open a file (%s), which is not allowed here; a forgotten freopen is the usual cause.",
            trial->message,
            call.run.opened_path ? text_printable_name(call.run.opened_path, &scratch) : "name unknown");
    return true;
}

bool trial_check(const Entrant *entrant, const Bytes *inputs, const Bytes *given, const Bytes *expected, size_t count,
                 Arena *arena, const char ***faults, Error *error) {
    if (entrant->problem->kind != PROBLEM_TYPED) {
        *faults = ARENA_NEW(arena, const char *, count);
        return true;
    }
    Bytes *answers = ARENA_NEW(arena, Bytes, count);
    for (size_t i = 0; i < count; i++) {
        Error ignored;
        if (!read_answer(entrant, given[i], arena, &answers[i], &ignored))
            answers[i] = (Bytes){0};
    }
    return oracle_check(entrant->oracle, inputs, answers, expected, count, arena, faults, error);
}

static bool screen(void *context, const Bytes *inputs, const Bytes *expected, size_t count, Arena *arena,
                   Screening *screening, Error *error) {
    const Prober *prober = context;
    Entrant *entrant = prober->entrant;

    Batch batch;
    const char **faults;
    if (!program_call_many(entrant_variant(entrant, prober->flavor), entrant_inputs(entrant, inputs, count, arena),
                           count, prober->mode, prober->limits, arena, &batch, error) ||
        !trial_check(entrant, inputs, batch.answers, expected, batch.answered, arena, &faults, error))
        return false;
    *screening = (Screening){.suspect = ARENA_NEW(arena, bool, count),
                             .screened = batch.answered < count ? batch.answered + 1 : count,
                             .cpu_ms = batch.run.end == END_WALL_LIMIT ? prober->limits.wall_ms : batch.run.cpu_ms};
    for (size_t i = 0; i < screening->screened; i++)
        screening->suspect[i] = i == batch.answered || faults[i];
    return true;
}

static bool confirm(void *context, Bytes input, Bytes expected, bool *fails, Error *error) {
    SCOPED_ARENA scratch = {0};
    Prober *prober = context;
    Trial trial;
    if (!trial_run(prober->entrant, (TestData){input, expected}, NULL, NULL, &scratch, &trial, error))
        return false;
    *fails = trial.verdict != VERDICT_AC && (prober->wanted == VERDICT_AC || trial.verdict == prober->wanted);
    if (*fails) {
        prober->confirmed = trial;
        arena_adopt(prober->arena, &scratch);
    }
    return true;
}

Prober trial_prober(Entrant *entrant, Arena *arena) {
    return (Prober){.entrant = entrant, .limits = entrant->limits, .mode = BATCH_RESET, .arena = arena};
}

Subject trial_subject(Prober *prober) { return (Subject){screen, confirm, prober, .confirm_ms = 1}; }
