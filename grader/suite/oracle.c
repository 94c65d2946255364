#include "suite/oracle.h"

#include "base/text.h"
#include "value/calls.h"
#include "value/literal.h"
#include "value/stream.h"
#include "value/wire.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { QUOTED_BYTES = 600, MIN_CPU_MS = 10000, MIN_MEMORY_KIB = 2048 * 1024, OUTPUT_BYTES = 256 * 1024 * 1024 };

typedef enum { ROLE_VALIDATOR, ROLE_CHECKER, ROLE_EXPLAINER, ROLE_REFERENCE } OracleRole;

typedef struct {
    const Source *source;
    Signature signature;
    pthread_mutex_t lock;
    Program program;
} OracleProgram;

struct Oracle {
    Arena arena;
    Toolchain *toolchain;
    const Problem *problem;
    OracleProgram *members; /* by OracleRole; further references follow the first */
    size_t member_count;
};

/* The problem's parameters, then `answers` answers, giving a string. */
static Signature derive_signature(const Signature *signature, const char *function, size_t answers, Arena *arena) {
    static const char *const NAMES[][2] = {{"got", "gotSize"}, {"expected", "expectedSize"}};
    size_t count = signature->parameter_count;
    Parameter *parameters = ARENA_NEW(arena, Parameter, count + answers);
    for (size_t i = 0; i < count; i++)
        parameters[i] = signature->parameters[i];
    for (size_t i = 0; i < answers; i++)
        parameters[count + i] =
            (Parameter){.name = NAMES[i][0], .size_name = NAMES[i][1], .type = signature->result.type, .ragged = true};
    return (Signature){
        .function = function, .parameters = parameters, .parameter_count = count + answers, .result.type = STRING_TYPE};
}

Oracle *oracle_open(Toolchain *toolchain, const Problem *problem) {
    Oracle *oracle = memory_or_exit(malloc(sizeof *oracle));
    *oracle = (Oracle){.toolchain = toolchain, .problem = problem};
    Arena *arena = &oracle->arena;
    const Signature *signature = &problem->signature;
    oracle->member_count = ROLE_REFERENCE + problem->reference_count;
    OracleProgram *members = oracle->members = ARENA_NEW(arena, OracleProgram, oracle->member_count);
    members[ROLE_VALIDATOR].source = problem->validator;
    members[ROLE_VALIDATOR].signature = derive_signature(signature, "validate", 0, arena);
    members[ROLE_CHECKER].source = problem->checker;
    members[ROLE_CHECKER].signature = derive_signature(signature, "check", 2, arena);
    members[ROLE_EXPLAINER].source = problem->explainer;
    members[ROLE_EXPLAINER].signature = derive_signature(signature, "explain", 0, arena);
    for (size_t i = 0; i < problem->reference_count; i++)
        members[ROLE_REFERENCE + i] =
            (OracleProgram){.source = &problem->references[i].source, .signature = *signature};
    for (size_t i = 0; i < oracle->member_count; i++) {
        pthread_mutex_init(&members[i].lock, NULL);
        members[i].program.fd = -1;
    }
    return oracle;
}

void oracle_close(Oracle *oracle) {
    if (!oracle)
        return;
    for (size_t i = 0; i < oracle->member_count; i++)
        program_close(&oracle->members[i].program);
    arena_free(&oracle->arena);
    free(oracle);
}

Limits oracle_limits(const Oracle *oracle) {
    double cpu_ms = fmax(MIN_CPU_MS, 5 * oracle->problem->time_limit_ms);
    int64_t memory_kib = oracle->problem->memory_limit_kib;
    return (Limits){cpu_ms, cpu_ms * 1.5, memory_kib > MIN_MEMORY_KIB ? memory_kib : MIN_MEMORY_KIB, OUTPUT_BYTES};
}

bool oracle_build(const Oracle *oracle, const Source *source, const Signature *signature, bool runs_briefly,
                  Program *program, Error *error) {
    SCOPED_ARENA scratch = {0};
    BuildRequest request = {.source = source,
                            .signature = signature,
                            .style = signature ? STYLE_FUNCTION : STYLE_STDIN,
                            .is_problem_code = true,
                            .runs_briefly = runs_briefly};
    Build build;
    if (!toolchain_build(oracle->toolchain, &request, &scratch, &build, error))
        return false;
    if (!build.compiled)
        return fail_input(error, "problem \"%s\" is faulty: %s does not compile: %s\n%s", oracle->problem->id,
                          source->name, build.message ? build.message : "", build.output ? build.output : "");
    *program = build.program;
    return true;
}

bool oracle_build_flavor(const Oracle *oracle, const Source *reference, Flavor flavor, Program *program, Error *error) {
    SCOPED_ARENA scratch = {0};
    BuildRequest request = {.source = reference,
                            .signature = &oracle->problem->signature,
                            .style = STYLE_FUNCTION,
                            .flavor = flavor,
                            .is_problem_code = true};
    Build build;
    bool built = toolchain_build(oracle->toolchain, &request, &scratch, &build, error);
    *program = built && build.compiled ? build.program : (Program){.fd = -1};
    return built;
}

bool oracle_fail_run(const Oracle *oracle, const Source *source, const RunResult *run, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char *what = "passed its limit of output";
    if (run->end == END_EXITED)
        what = arena_printf(&scratch, "exited with status %d", run->exit_status);
    else if (run->end == END_SIGNALLED)
        what = arena_printf(&scratch, "crashed (%s)", strsignal(run->signal));
    else if (run->end == END_FORBIDDEN_CALL)
        what = arena_printf(&scratch, "made the forbidden system call %s", run->call);
    else if (run->end == END_CPU_LIMIT || run->end == END_WALL_LIMIT)
        what = arena_printf(&scratch, "did not finish in its time limit of %g s", oracle_limits(oracle).cpu_ms / 1000);
    else if (run->end == END_MEMORY_LIMIT)
        what = "ran out of memory";
    return fail_input(error, "problem \"%s\" is faulty: %s %s%s%s", oracle->problem->id, source->name, what,
                      run->errors.size ? ": " : "", text_printable(text_trim(run->errors), QUOTED_BYTES, &scratch));
}

static bool prepare_member(Oracle *oracle, OracleProgram *member, Error *error) {
    pthread_mutex_lock(&member->lock);
    bool ready = member->program.fd >= 0 ||
                 oracle_build(oracle, member->source, &member->signature, false, &member->program, error);
    pthread_mutex_unlock(&member->lock);
    return ready;
}

bool oracle_prepare(Oracle *oracle, Error *error) {
    return prepare_member(oracle, &oracle->members[ROLE_REFERENCE], error);
}

static bool fail_on_input(Oracle *oracle, const OracleProgram *member, const RunResult *run, Bytes input,
                          Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER text = {0};
    Value *arguments;
    if (wire_to_arguments(&member->signature, input, &scratch, &arguments, error))
        literal_write_arguments(&member->signature, arguments, &text);
    oracle_fail_run(oracle, member->source, run, error);
    return fail_input(error, "%s\non the input %s", error->message,
                      text_printable(buffer_view(&text), QUOTED_BYTES, &scratch));
}

/* A batch only approximates a fresh process, so what it could not answer is a fault only if that cannot either. */
static bool call_alone(Oracle *oracle, const OracleProgram *member, Bytes input, Arena *arena, Bytes *answer,
                       Error *error) {
    Call call;
    if (!program_call(&member->program, input, oracle_limits(oracle), NULL, arena, &call, error))
        return false;
    *answer = call.answer;
    return call.answered || fail_on_input(oracle, member, &call.run, input, error);
}

/* A batch that ends early goes on in a new process. */
static bool call_member(Oracle *oracle, size_t role, const Bytes *inputs, size_t count, Arena *arena, Bytes **answers,
                        Error *error) {
    OracleProgram *member = &oracle->members[role];
    *answers = ARENA_NEW(arena, Bytes, count);
    for (size_t done = 0; done < count;) {
        Batch batch;
        if (!prepare_member(oracle, member, error) ||
            !program_call_many(&member->program, inputs + done, count - done, BATCH_RESET, oracle_limits(oracle), arena,
                               &batch, error))
            return false;
        if (batch.answered == 0 && !call_alone(oracle, member, inputs[done], arena, batch.answers, error))
            return false;
        batch.answered += batch.answered == 0;
        memcpy(*answers + done, batch.answers, batch.answered * sizeof(Bytes));
        done += batch.answered;
    }
    return true;
}

/* For members that return a string. An empty one becomes NULL. */
static bool ask_member(Oracle *oracle, OracleRole role, const Bytes *inputs, size_t count, Arena *arena,
                       const char ***texts, Error *error) {
    Bytes *answers;
    if (!call_member(oracle, role, inputs, count, arena, &answers, error))
        return false;
    *texts = ARENA_NEW(arena, const char *, count);
    for (size_t i = 0; i < count; i++)
        if (answers[i].size > sizeof(uint32_t))
            (*texts)[i] = arena_copy(arena, answers[i].data + sizeof(uint32_t), answers[i].size - sizeof(uint32_t));
    return true;
}

bool oracle_solve(Oracle *oracle, size_t reference, const Bytes *inputs, size_t count, Arena *arena, Bytes **answers,
                  Error *error) {
    return call_member(oracle, ROLE_REFERENCE + reference, inputs, count, arena, answers, error);
}

bool oracle_validate(Oracle *oracle, const Bytes *inputs, size_t count, Arena *arena, const char ***faults,
                     Error *error) {
    if (oracle->problem->validator)
        return ask_member(oracle, ROLE_VALIDATOR, inputs, count, arena, faults, error);
    *faults = ARENA_NEW(arena, const char *, count);
    return true;
}

typedef enum { MATCH_SAME, MATCH_DIFFERENT, MATCH_MALFORMED } AnswerMatch;

static AnswerMatch match_answer(const Result *result, Bytes got, Bytes expected) {
    SCOPED_ARENA scratch = {0};
    Value got_value, expected_value;
    Error ignored;
    if (bytes_equal(got, expected))
        return MATCH_SAME;
    if (!wire_read(result->type, got, &scratch, &got_value, &ignored) ||
        !wire_read(result->type, expected, &scratch, &expected_value, &ignored))
        return MATCH_MALFORMED;
    return answers_equal(result, got_value, expected_value) ? MATCH_SAME : MATCH_DIFFERENT;
}

bool oracle_check(Oracle *oracle, const Bytes *inputs, const Bytes *got, const Bytes *expected, size_t count,
                  Arena *arena, const char ***faults, Error *error) {
    SCOPED_ARENA scratch = {0};
    Bytes *questions = ARENA_NEW(&scratch, Bytes, count);
    size_t *asked = ARENA_NEW(&scratch, size_t, count);
    size_t question_count = 0;
    *faults = ARENA_NEW(arena, const char *, count);
    for (size_t i = 0; i < count; i++) {
        AnswerMatch match = match_answer(&oracle->problem->signature.result, got[i], expected[i]);
        (*faults)[i] = match == MATCH_SAME ? NULL : "";
        if (match == MATCH_DIFFERENT && signature_design(&oracle->problem->signature))
            (*faults)[i] = replies_difference(&oracle->problem->signature, inputs[i], got[i], expected[i], arena);
        if (match != MATCH_DIFFERENT || !oracle->problem->checker)
            continue;
        SCOPED_BUFFER question = {0};
        buffer_append(&question, inputs[i].data, inputs[i].size);
        buffer_append(&question, got[i].data, got[i].size);
        buffer_append(&question, expected[i].data, expected[i].size);
        asked[question_count] = i;
        questions[question_count++] = buffer_finish(&question, &scratch);
    }
    const char **replies;
    if (!ask_member(oracle, ROLE_CHECKER, questions, question_count, &scratch, &replies, error))
        return false;
    for (size_t i = 0; i < question_count; i++)
        (*faults)[asked[i]] = replies[i] ? text_printable(bytes_of(replies[i]), QUOTED_BYTES, arena) : NULL;
    return true;
}

static bool ask_explainer(Oracle *oracle, Bytes input, cJSON **explanation, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char **texts = NULL;
    if (oracle->problem->explainer && !ask_member(oracle, ROLE_EXPLAINER, &input, 1, &scratch, &texts, error))
        return false;
    const char *text = texts && texts[0] ? texts[0] : "{}";
    if (text[0] == '{' && json_parse(bytes_of(text), explanation, error))
        return true;
    return fail_input(error, "problem \"%s\" is faulty: its explainer must return explanation()", oracle->problem->id);
}

bool oracle_explain(Oracle *oracle, Bytes input, cJSON **explanation, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER answer_text = {0};
    const Signature *signature = &oracle->problem->signature;
    Bytes *answers;
    Value answer, *arguments;
    if (!oracle_solve(oracle, 0, &input, 1, &scratch, &answers, error) ||
        !wire_read(signature->result.type, answers[0], &scratch, &answer, error) ||
        !wire_to_arguments(signature, input, &scratch, &arguments, error) ||
        !ask_explainer(oracle, input, explanation, error))
        return false;
    stream_write_answer(&signature->result, answer, &answer_text);
    cJSON_DeleteItemFromObjectCaseSensitive(*explanation, "answer");
    cJSON_DeleteItemFromObjectCaseSensitive(*explanation, "input");
    json_add_text(*explanation, "answer", buffer_view(&answer_text).data);
    cJSON_AddItemToObject(*explanation, "input", arguments_to_json(signature, arguments));
    return true;
}

static bool fail_with_example(const Problem *problem, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER example = {0};
    if (problem->example_count > 0) {
        buffer_puts(&example, "\nan input looks like this: ");
        literal_write_arguments(&problem->signature, problem->examples[0].arguments, &example);
    }
    return fail_input(error, "cannot use this input: %s%s", arena_strdup(&scratch, error->message),
                      text_printable(buffer_view(&example), QUOTED_BYTES, &scratch));
}

bool oracle_read_input(Oracle *oracle, Bytes text, Arena *arena, Bytes *input, Error *error) {
    SCOPED_ARENA scratch = {0};
    const Problem *problem = oracle->problem;
    Value *arguments;
    const char **faults;
    if (problem->kind != PROBLEM_TYPED)
        return fail_input(error, "\"%s\" is a folder of tests, with no reference solver to answer a new input",
                          problem->id);
    if (!literal_read_arguments(&problem->signature, text, &scratch, &arguments, error))
        return fail_with_example(problem, error);
    *input = wire_from_arguments(&problem->signature, arguments, arena);
    if (!oracle_validate(oracle, input, 1, &scratch, &faults, error))
        return false;
    return !faults[0] || fail_input(error, "cannot use this input: %s", faults[0]);
}
