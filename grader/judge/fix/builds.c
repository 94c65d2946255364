#include "judge/fix/search.h"

#include "analysis/edits/schema.h"
#include "base/text.h"
#include "judge/run_test.h"
#include "problem/tokens.h"

#include <signal.h>
#include <string.h>

enum {
    MOST_BUILD_TRIES = 4,
    /* What things cost, in steps of about 3 ns. */
    BUILD_WORK = 12 * 1000 * 1000,
    BUILD_WORK_PER_BYTE = 600,
    PROCESS_WORK = 300 * 1000,
    SANITIZED_FACTOR = 12,
    STOPPED_PROCESS_WORK = 150 * 1000 * 1000,
    RUN_WORK = 1000,
    /* A candidate can spoil the memory of those after it, so a process serves only so many. */
    RUNS_PER_PROCESS = 400,
    INPUT_BYTES_PER_PROCESS = 1024 * 1024,
    STEPS_PER_PROCESS = 200 * 1000 * 1000,
    /* Time is a backstop, for a candidate that hangs within the C library. */
    LEAST_PROCESS_MS = 700,
    STEPS_PER_MS = 50 * 1000,
    PROCESS_OUTPUT_BYTES = 32 * 1024 * 1024,
};

/* A build keeps only its first errors, so after the first try those that are like one of them go too. */
static bool exclude_faulty(const Build *build, Repairs repairs, bool *is_included, int round) {
    bool has_excluded = false;
    for (const CompilerMessage *message = build->messages; message < build->messages + build->message_count;
         message++) {
        size_t index = (size_t)(message->line - SCHEMA_FIRST_LINE) / LINES_PER_VARIANT;
        if (!message->is_error || message->line < SCHEMA_FIRST_LINE || index >= repairs.count)
            continue;
        const Repair *faulty = &repairs.items[index];
        for (size_t i = 0; i < repairs.count; i++) {
            const Repair *other = &repairs.items[i];
            bool is_alike = other->site == faulty->site || strcmp(other->edit.after, faulty->edit.after) == 0;
            is_included[i] &=
                i != index && !(round > 0 && is_alike && strcmp(other->edit.kind, faulty->edit.kind) == 0);
        }
        has_excluded = true;
    }
    return has_excluded;
}

bool schema_build(FixSearch *search, const Source *source, const SourceOutline *outline, Repairs repairs,
                  bool *is_included, Flavor flavor, Program *program, Error *error) {
    const Problem *problem = suite_problem(search->suite);
    *program = (Program){.fd = -1};
    for (int round = 0; round < MOST_BUILD_TRIES && search->work_left > 0; round++) {
        SCOPED_ARENA scratch = {0};
        Source schema = schema_write(source, outline, repairs, is_included, &scratch);
        Source whole = search_whole(search, &schema, &scratch);
        BuildRequest request = {.source = &whole,
                                .signature = problem->kind == PROBLEM_TYPED ? &problem->signature : NULL,
                                .style = search->build->program.style,
                                .flavor = flavor,
                                .runs_briefly = true,
                                .is_generated = true,
                                .hidden_names = search->build->hidden_names};
        Build build;
        search->work_left -=
            (BUILD_WORK + BUILD_WORK_PER_BYTE * (int64_t)schema.text.size) * (flavor == FLAVOR_PLAIN ? 1 : 2);
        if (!toolchain_build(suite_toolchain(search->suite), &request, &scratch, &build, error))
            return false;
        if (build.compiled && build.program.needs_own_process)
            program_close(&build.program);
        if (build.compiled)
            *program = build.program;
        if (build.compiled || !exclude_faulty(&build, repairs, is_included, round))
            break;
    }
    return true;
}

/* Under half of PASSING_SCORE. */
static int closeness(Bytes expected, Bytes got) {
    size_t shorter = expected.size < got.size ? expected.size : got.size, prefix = 0, suffix = 0, alike = 0;
    while (prefix < shorter && expected.data[prefix] == got.data[prefix])
        prefix++;
    while (prefix + suffix < shorter && expected.data[expected.size - 1 - suffix] == got.data[got.size - 1 - suffix])
        suffix++;
    for (size_t i = 0; i < shorter; i++)
        alike += expected.data[i] == got.data[i];
    return 1 + (int)((prefix + suffix + alike) * (PASSING_SCORE / 5) / (expected.size + got.size - shorter + 1));
}

static uint64_t answer_hash(Bytes answer) {
    uint64_t hash = 1;
    for (size_t i = 0; i < answer.size; i++)
        hash = hash * 31 + (unsigned char)answer.data[i];
    return hash;
}

static bool score_answers(FixSearch *search, const ScreenTest *test, const Bytes *answers, size_t count,
                          CandidateRun *runs, Error *error) {
    SCOPED_ARENA scratch = {0};
    Bytes *inputs = ARENA_NEW(&scratch, Bytes, count), *given = ARENA_NEW(&scratch, Bytes, count);
    Bytes *expected = ARENA_NEW(&scratch, Bytes, count);
    size_t finished = 0;
    const char **faults;
    for (size_t i = 0; i < count; i++) {
        inputs[finished] = test->data.input;
        expected[finished] = test->data.expected;
        given[finished] = answers[i];
        finished += runs[i].end == CANDIDATE_FINISHED;
    }
    if (finished > 0 && !check_answers(&search->solution, inputs, given, expected, finished, &scratch, &faults, error))
        return false;
    for (size_t i = 0, checked = 0; i < count && checked < finished; i++) {
        if (runs[i].end != CANDIDATE_FINISHED)
            continue;
        bool is_wrong =
            faults[checked++] || (test->rules && tokens_differ(test->rules, test->data.expected, answers[i], &scratch));
        runs[i].score = is_wrong ? closeness(text_trim(test->data.expected), text_trim(answers[i])) : PASSING_SCORE;
        runs[i].answer_hash = answer_hash(answers[i]);
    }
    return true;
}

/* Cuts the record down to its answer. The record is the program's, and may hold anything. */
static CandidateRun read_record(Bytes *record, const CandidateHeader *header, Arena *arena) {
    CandidateTrailer trailer;
    if (record->size < header->reported_sites + sizeof trailer)
        return (CandidateRun){.end = CANDIDATE_CRASHED};
    record->size -= header->reported_sites + sizeof trailer;
    memcpy(&trailer, record->data + record->size + header->reported_sites, sizeof trailer);
    return (CandidateRun){.end = trailer.end <= CANDIDATE_OUT_OF_STEPS ? trailer.end : CANDIDATE_CRASHED,
                          .steps = trailer.steps < header->most_steps ? trailer.steps : header->most_steps,
                          .reached = header->reported_sites
                                         ? arena_copy(arena, record->data + record->size, header->reported_sites)
                                         : NULL};
}

static size_t join_runs(const ScreenTest *test, const CandidateHeader *headers, size_t count, Buffer *joined) {
    size_t taken = 0;
    for (uint64_t steps = 0; taken < count && taken < RUNS_PER_PROCESS && joined->size < INPUT_BYTES_PER_PROCESS &&
                             steps < STEPS_PER_PROCESS;
         taken++) {
        CandidateHeader header = headers[taken];
        header.mark = CANDIDATE_MARK;
        header.input_size = (uint32_t)test->input.size;
        buffer_append(joined, &header, sizeof header);
        buffer_append(joined, test->input.data, test->input.size);
        steps += header.most_steps;
    }
    return taken;
}

/* Gives how many runs are settled, which is at least one. */
static bool run_process(FixSearch *search, const Program *program, const ScreenTest *test,
                        const CandidateHeader *headers, size_t count, Arena *arena, CandidateRun *runs, size_t *settled,
                        Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER joined = {0};
    count = join_runs(test, headers, count, &joined);
    bool is_sanitized = program->flavor == FLAVOR_SANITIZED;
    double most_ms = LEAST_PROCESS_MS;
    for (size_t i = 0; i < count; i++)
        most_ms += (double)headers[i].most_steps / STEPS_PER_MS;
    Limits limits = {most_ms, most_ms, search->solution.limits.memory_kib, PROCESS_OUTPUT_BYTES};
    RunSpec spec = {.program_fd = program->fd,
                    .profile = is_sanitized ? RUN_SANITIZED : RUN_PLAIN,
                    .input = buffer_view(&joined),
                    .arguments = (const char *[]){MODE_CANDIDATES, NULL},
                    .environment = program->environment,
                    .limits = is_sanitized ? diagnosis_limits(limits) : limits};
    RunResult result;
    if (!sandbox_run(toolchain_sandbox(program->toolchain), &spec, &scratch, &result, error))
        return false;
    Bytes *answers = ARENA_NEW(&scratch, Bytes, count);
    const char *complaint;
    size_t answered = channel_decode(result.answer, answers, count, &complaint);
    bool was_stopped = result.end == END_CPU_LIMIT || result.end == END_WALL_LIMIT;
    search->work_left -= was_stopped ? STOPPED_PROCESS_WORK : PROCESS_WORK * (is_sanitized ? SANITIZED_FACTOR : 1);
    for (size_t i = 0; i < answered; i++) {
        runs[i] = read_record(&answers[i], &headers[i], arena);
        search->work_left -= RUN_WORK + (int64_t)(runs[i].steps + test->input.size + answers[i].size);
    }
    /* An abort may come of what an earlier run did to the heap, so its run gets a process of its own. */
    bool is_own_fault = answered == 0 || result.signal != SIGABRT;
    *settled = answered + (answered < count && is_own_fault);
    return score_answers(search, test, answers, answered, runs, error);
}

bool schema_run(FixSearch *search, const Program *program, const ScreenTest *test, const CandidateHeader *headers,
                size_t count, Arena *arena, CandidateRun **runs, Error *error) {
    *runs = ARENA_NEW(arena, CandidateRun, count);
    for (size_t i = 0; i < count; i++)
        (*runs)[i].end = CANDIDATE_CRASHED;
    for (size_t done = 0, settled; done < count && program->fd >= 0 && search->work_left > search->work_reserved;
         done += settled)
        if (!run_process(search, program, test, headers + done, count - done, arena, *runs + done, &settled, error))
            return false;
    return true;
}
