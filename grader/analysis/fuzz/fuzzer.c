#include "analysis/fuzz/fuzzer.h"

#include "mutation/constraints.h"
#include "suite/oracle.h"

#include <stdlib.h>

enum { SWEEP_DONORS = 96, LARGEST_DONOR = 20000, CALIBRATION_STEPS = 30 * 1000 * 1000, INFERRED_PERCENT = 80 };

#define FAULTY_PROBLEM                                                                                                 \
    FUZZING_BLAMES_PROBLEM "its own programs fail on some inputs within its bounds, which were left out."

static Random random_for(const FuzzSubject *subject, const char *name) {
    Hasher hasher;
    hash_start(&hasher);
    hash_text(&hasher, name);
    hash_number(&hasher, (int64_t)suite_seed(subject->suite));
    /* Not the files' names, so that a copy gets the same report. */
    for (size_t i = 0; i < source_file_count(subject->source); i++)
        hash_bytes(&hasher, source_file(subject->source, i)->text);
    return (Random){strtoull(hash_finish(&hasher).hex + 16, NULL, 16)};
}

static bool gather_donors(Fuzzer *fuzzer, Error *error) {
    const Suite *suite = fuzzer->subject->suite;
    size_t test_count, count = 0;
    const TestCase *tests = suite_tests(suite, &test_count);
    InputSet sweep;
    if (!suite_read_sweep(suite, &sweep, error))
        return false;
    Bytes *donors = ARENA_NEW(&fuzzer->arena, Bytes, SWEEP_DONORS + test_count);
    InputSize *sizes = fuzzer->donor_sizes = ARENA_NEW(&fuzzer->arena, InputSize, SWEEP_DONORS + test_count);
    /* A generator's own inputs come last in the sweep, and are the most telling. */
    for (; count < SWEEP_DONORS && sweep.count > 0; count++) {
        size_t drawn = count % 2 ? mutator_index(&fuzzer->mutator, sweep.count)
                                 : sweep.count - 1 - mutator_index(&fuzzer->mutator, sweep.count / 8 + 1);
        donors[count] = sweep.inputs[drawn];
        sizes[count].size = sweep.sizes[drawn];
    }
    for (size_t i = 0; i < test_count; i++) {
        TestData data;
        if (tests[i].size > LARGEST_DONOR && fuzzer->cost.least_power > 0 && count > 0)
            continue;
        if (!suite_read(suite, i, &fuzzer->arena, &data, error))
            return false;
        donors[count] = data.input;
        sizes[count++].size = tests[i].size;
    }
    for (size_t i = 0; i < count; i++)
        sizes[i].scalars = sizes[i].size < donors[i].size ? sizes[i].size : donors[i].size;
    fuzzer->mutator.donors = donors;
    fuzzer->mutator.donor_count = count;
    return true;
}

bool fuzzer_open(const FuzzSubject *subject, const char *name, Fuzzer *fuzzer, Error *error) {
    const Problem *problem = suite_problem(subject->suite);
    const Signature *signature = &problem->signature;
    bool has_lists = false;
    for (size_t i = 0; i < signature->parameter_count; i++)
        has_lists |= type_is_sequence(signature->parameters[i].type);
    *fuzzer = (Fuzzer){.subject = subject,
                       .mutator = {.signature = signature, .random = random_for(subject, name)},
                       .inferred = signature,
                       .references = reference_check_open(subject->suite)};
    fuzzer->cost = cost_model(subject->counted, has_lists, reference_check_power(&fuzzer->references));
    for (size_t i = 0; i < source_file_count(subject->source); i++)
        dictionary_read(&fuzzer->mutator.dictionary, signature, source_file(subject->source, i)->text, &fuzzer->arena);
    if (!gather_donors(fuzzer, error))
        return false;
    if (problem->validator)
        fuzzer->inferred =
            infer_constraints(signature, fuzzer->mutator.donors, fuzzer->mutator.donor_count, &fuzzer->arena);
    return true;
}

void fuzzer_close(Fuzzer *fuzzer) {
    reference_check_close(&fuzzer->references);
    arena_free(&fuzzer->arena);
}

bool fuzzer_calibrate(Fuzzer *fuzzer, int64_t allowance, Error *error) {
    SCOPED_ARENA scratch = {0};
    size_t smallest = 0;
    TracedCall *calls;
    for (size_t i = 0; i < fuzzer->mutator.donor_count; i++)
        smallest = fuzzer->donor_sizes[i].size < fuzzer->donor_sizes[smallest].size ? i : smallest;
    if (!fuzzer_trace(fuzzer, &(FuzzInput){.input = fuzzer->mutator.donors[smallest]}, 1, CALIBRATION_STEPS, 1,
                      &scratch, &calls, error))
        return false;
    int64_t steps = calls->trace ? calls->trace->steps : 0;
    cost_calibrate(&fuzzer->cost, steps < CALIBRATION_STEPS ? steps : CALIBRATION_STEPS, allowance);
    return true;
}

void fuzzer_begin_input(Fuzzer *fuzzer, size_t most_scalars, Arena *scratch) {
    Mutator *mutator = &fuzzer->mutator;
    mutator->arena = scratch;
    mutator->most_scalars = most_scalars;
    mutator->focus = 0;
    mutator->signature = mutator_chance(mutator, INFERRED_PERCENT) ? fuzzer->inferred
                                                                   : &suite_problem(fuzzer->subject->suite)->signature;
}

bool fuzzer_finish_input(Fuzzer *fuzzer, Arena *arena, FuzzInput *made) {
    Mutator *mutator = &fuzzer->mutator;
    bool is_within_bounds = mutator_finish(mutator, arena, &made->input);
    made->size = (InputSize){arguments_size(mutator->signature, mutator->arguments), mutator_scalar_count(mutator)};
    return is_within_bounds;
}

bool fuzzer_expand(Fuzzer *fuzzer, const Pattern *pattern, size_t size, Arena *arena, FuzzInput *made) {
    SCOPED_ARENA scratch = {0};
    Random kept = fuzzer->mutator.random;
    fuzzer->mutator.random = (Random){pattern->genes[0][0]};
    fuzzer_begin_input(fuzzer, size, &scratch);
    pattern_expand(pattern, size, &fuzzer->mutator);
    fuzzer->mutator.random = kept;
    made->pattern = (const Pattern *)arena_copy(arena, pattern, sizeof *pattern);
    made->pattern_size = size;
    return fuzzer_finish_input(fuzzer, arena, made);
}

bool fuzzer_validate(Fuzzer *fuzzer, const Bytes *inputs, size_t count, Arena *arena, const char ***faults,
                     Error *error) {
    const Suite *suite = fuzzer->subject->suite;
    fuzzer->work_left -= suite_problem(suite)->validator && count > 0 ? PROCESS_WORK : 0;
    return oracle_validate(suite_oracle(suite), inputs, count, arena, faults, error);
}

void fuzzer_note_end(Fuzzer *fuzzer, RunEnd end) {
    if (end == END_CANCELLED || end == END_WALL_LIMIT || end == END_CPU_LIMIT)
        fuzzer->is_out_of_time = true;
}

bool fuzzer_trace(Fuzzer *fuzzer, const FuzzInput *inputs, size_t count, int64_t step_limit, Work most_work,
                  Arena *arena, TracedCall **calls, Error *error) {
    SCOPED_ARENA scratch = {0};
    const FuzzSubject *subject = fuzzer->subject;
    Bytes *converted = ARENA_NEW(&scratch, Bytes, count);
    for (size_t i = 0; i < count; i++)
        converted[i] = inputs[i].input;
    converted = subject->convert(subject->context, converted, count, &scratch);
    *calls = ARENA_NEW(arena, TracedCall, count);
    for (size_t done = 0; done < count && most_work > 0 && !fuzzer->is_out_of_time;) {
        TracedBatch batch;
        if (!trace_inputs(subject->counted, converted + done, count - done, step_limit, subject->limits, arena, &batch,
                          error))
            return false;
        fuzzer->work_left -= PROCESS_WORK;
        most_work -= PROCESS_WORK;
        for (size_t i = 0; i < batch.count && done < count; i++, done++) {
            (*calls)[done].trace = &batch.traces[i];
            most_work -= cost_of_trace(&fuzzer->cost, inputs[done].size, (double)batch.traces[i].steps);
        }
        if (batch.has_died && done < count) {
            (*calls)[done++].has_died = true;
            fuzzer_note_end(fuzzer, batch.end);
        }
    }
    return true;
}

bool fuzzer_conclude(const Fuzzer *fuzzer, bool succeeded, Shortfall *shortfall, const Error *error) {
    shortfall->is_out_of_time |= fuzzer->is_out_of_time;
    if (fuzzer->references.failures > 0 || (!succeeded && error->kind == ERROR_INPUT))
        shortfall->problem_fault = FAULTY_PROBLEM;
    return succeeded || error->kind == ERROR_INPUT;
}
