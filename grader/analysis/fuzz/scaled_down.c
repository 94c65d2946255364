#include "analysis/fuzz/scaled_down.h"

#include "analysis/edits/edit.h"
#include "analysis/fuzz/candidates.h"
#include "mutation/enlarge.h"
#include "toolchain/source/tokenize.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* The two small thresholds are these, or 1 more for an odd one. Both are powers of two, so a mask stays a mask. */
enum { TINY = 2, SMALL = 8 };
/* Numbers this close are taken for one threshold. */
enum { NEIGHBOURING_NUMBERS = 2 };
enum { TRIES = 1200, TINY_SCALARS = 14, MOST_FAILING = 48, MOST_SUGGESTED = 10, MOST_RESTARTS = 12 };
enum { BUILD_WORK = 30 * 1000 * 1000, MOST_TRACE_WORK = 40 * 1000 * 1000 };

/* An input to try on a copy, and how it was made. */
typedef struct {
    FuzzInput made;
    Bytes tiny; /* which was enlarged by `random` */
    Random random;
} Trial;

typedef struct {
    Trial *items;
    size_t count;
} Trials;

size_t list_thresholds(const Fuzzer *fuzzer, int64_t least, Arena *arena, size_t **lengths) {
    const Signature *signature = fuzzer->mutator.signature;
    const Dictionary *dictionary = &fuzzer->mutator.dictionary;
    int64_t longest = 0;
    size_t count = 0;
    for (const Parameter *bounds = signature->parameters; bounds < signature->parameters + signature->parameter_count;
         bounds++) {
        int64_t items = 1;
        for (int depth = 0; depth < type_depth(bounds->type) && items < MOST_FUZZED_SCALARS; depth++)
            items *=
                bounds->lengths[depth].max < MOST_FUZZED_SCALARS ? bounds->lengths[depth].max : MOST_FUZZED_SCALARS;
        longest = items > longest ? items : longest;
    }
    *lengths = ARENA_NEW(arena, size_t, dictionary->number_count);
    for (size_t i = 0; i < dictionary->number_count; i++) {
        int64_t number = dictionary->numbers[i];
        if (number < least || number >= longest)
            continue;
        number += (number & (number + 1)) == 0; /* a mask stands for its power of two */
        size_t same = 0;
        while (same < count && llabs((int64_t)(*lengths)[same] - number) > NEIGHBOURING_NUMBERS)
            same++;
        if (same == count)
            (*lengths)[count++] = (size_t)number;
    }
    return count;
}

/* Numbers next to the threshold, such as its mask or the size of its buffer, move with it. */
static Source scale_number(const Source *source, int64_t threshold, int64_t scaled, Arena *arena) {
    Edit *edits = NULL;
    size_t count = 0;
    for (Scanner scanner = scan_start(source->text); scan_next(&scanner);) {
        int64_t number = token_number(scanner.token);
        bool is_shift = is_bit_count(&scanner);
        if (is_shift ? INT64_C(1) << number != threshold : llabs(number - threshold) > NEIGHBOURING_NUMBERS)
            continue;
        int64_t replacement = is_shift ? __builtin_ctzll((uint64_t)scaled) : scaled + number - threshold;
        *ARENA_PUSH(arena, edits, count) =
            (Edit){source, .before = scanner.token.text, .after = arena_printf(arena, "%" PRId64, replacement)};
    }
    return count > 0 ? edits_apply(edits, count, arena) : (Source){0};
}

/* From 16 bits to 8. */
static Source narrow_types(const Source *source, Arena *arena) {
    Edit *edits = NULL;
    size_t count = 0;
    for (Scanner scanner = scan_start(source->text); scan_next(&scanner);) {
        const char *narrower = token_is(scanner.token, "uint16_t")      ? "uint8_t"
                               : token_is(scanner.token, "int16_t")     ? "int8_t"
                               : !token_is(scanner.token, "short")      ? NULL
                               : token_is(scanner.previous, "unsigned") ? "char"
                                                                        : "signed char";
        if (narrower)
            *ARENA_PUSH(arena, edits, count) = (Edit){source, .before = scanner.token.text, .after = narrower};
    }
    return count > 0 ? edits_apply(edits, count, arena) : (Source){0};
}

/* Leaves the valid ones that the reference answers. */
static bool answer_trials(Fuzzer *fuzzer, Trials *trials, Arena *arena, Bytes **inputs, Bytes **expected,
                          Error *error) {
    const char **faults;
    size_t valid = 0, answered = 0;
    *inputs = ARENA_NEW(arena, Bytes, trials->count);
    for (size_t i = 0; i < trials->count; i++)
        (*inputs)[i] = trials->items[i].made.input;
    if (!fuzzer_validate(fuzzer, *inputs, trials->count, arena, &faults, error))
        return false;
    for (size_t i = 0; i < trials->count; i++) {
        trials->items[valid] = trials->items[i];
        (*inputs)[valid] = (*inputs)[i];
        valid += !faults[i];
    }
    if (!reference_check_answer(&fuzzer->references, *inputs, valid, fuzzer->subject->limits, arena, expected, error))
        return false;
    for (size_t i = 0; i < valid; i++) {
        trials->items[answered] = trials->items[i];
        (*inputs)[answered] = (*inputs)[i];
        (*expected)[answered] = (*expected)[i];
        answered += (*expected)[i].data != NULL;
    }
    trials->count = answered;
    return true;
}

/* A call that dies or is cut off is left without an answer. Gives how many were made. */
static bool call_copy(Fuzzer *fuzzer, const Program *copy, const Bytes *inputs, Bytes *given, size_t *count,
                      Arena *arena, Error *error) {
    const FuzzSubject *subject = fuzzer->subject;
    size_t done = 0;
    Work work = 0;
    inputs = subject->convert(subject->context, inputs, *count, arena);
    for (int restarts = 0; done < *count && restarts < MOST_RESTARTS && work < MOST_TRACE_WORK; restarts++) {
        TracedBatch batch;
        if (!trace_inputs(copy, inputs + done, *count - done, fuzzer->cost.step_limit, subject->limits, arena, &batch,
                          error))
            return false;
        for (size_t i = 0; i < batch.count; i++) {
            given[done++] = batch.traces[i].answer;
            work += cost_of_trace(&fuzzer->cost, (InputSize){0}, (double)batch.traces[i].steps);
        }
        done += batch.has_died;
    }
    fuzzer->work_left -= work;
    *count = done;
    return true;
}

static bool build_copy(Fuzzer *fuzzer, const Source *source, Arena *arena, Program *copy) {
    const FuzzSubject *subject = fuzzer->subject;
    BuildRequest request = {.source = source,
                            .signature = &suite_problem(subject->suite)->signature,
                            .style = subject->counted->style,
                            .flavor = FLAVOR_COUNTED,
                            .rules = subject->rules};
    Build build;
    Error ignored;
    fuzzer->work_left -= BUILD_WORK;
    bool was_tried = toolchain_build(suite_toolchain(subject->suite), &request, arena, &build, &ignored);
    *subject->lacks_build |= !was_tried;
    if (!was_tried || !build.compiled)
        return false;
    *copy = build.program;
    /* A copy may never end where the solution does, so its time is its own. */
    copy->budget = ARENA_NEW(arena, TimeBudget, 1);
    *copy->budget =
        (TimeBudget){.cpu_ms = subject->counted->budget->cpu_ms, .asleep_ms = subject->counted->budget->asleep_ms};
    return true;
}

bool scaled_down_copy(Fuzzer *fuzzer, int64_t least, Arena *arena, Program *copy, Dictionary *dictionary) {
    const Source *source = fuzzer->subject->source;
    size_t *thresholds, count = list_thresholds(fuzzer, least, arena, &thresholds);
    Dictionary scaled = fuzzer->mutator.dictionary;
    scaled.numbers = (int64_t *)arena_copy(arena, scaled.numbers, scaled.number_count * sizeof *scaled.numbers);
    for (size_t i = 0; i < count; i++) {
        int64_t threshold = (int64_t)thresholds[i], to = SMALL + threshold % 2;
        Source *edited = ARENA_NEW(arena, Source, 1);
        *edited = scale_number(source, threshold, to, arena);
        source = edited->name ? edited : source;
        for (int64_t *number = scaled.numbers; number < scaled.numbers + scaled.number_count; number++)
            *number -= llabs(*number - threshold) <= NEIGHBOURING_NUMBERS ? threshold - to : 0;
    }
    *dictionary = scaled;
    return source != fuzzer->subject->source && build_copy(fuzzer, source, arena, copy);
}

/* Leaves those on which this copy of the source fails. */
static bool keep_failing(Fuzzer *fuzzer, const Source *source, Trials *trials, Arena *arena, Error *error) {
    const FuzzSubject *subject = fuzzer->subject;
    Program copy;
    if (!build_copy(fuzzer, source, arena, &copy)) {
        trials->count = 0;
        return true;
    }
    Bytes *inputs, *expected, *given = ARENA_NEW(arena, Bytes, trials->count);
    const char **faults;
    size_t failing = 0;
    bool ran = answer_trials(fuzzer, trials, arena, &inputs, &expected, error) &&
               call_copy(fuzzer, &copy, inputs, given, &trials->count, arena, error) &&
               subject->check(subject->context, inputs, given, expected, trials->count, arena, &faults, error);
    program_close(&copy);
    for (size_t i = 0; ran && i < trials->count; i++) {
        trials->items[failing] = trials->items[i];
        failing += faults[i] || !given[i].data;
    }
    trials->count = failing;
    return ran;
}

/* Fewer where each call is costly. */
static size_t affordable_tries(const Fuzzer *fuzzer) {
    Work expected_work = cost_expected(&fuzzer->cost, (InputSize){TINY_SCALARS, TINY_SCALARS}, fuzzer->cost.step_limit);
    return expected_work * TRIES < MOST_TRACE_WORK ? TRIES : (size_t)(MOST_TRACE_WORK / expected_work);
}

static Trials draw_tiny_inputs(Fuzzer *fuzzer, const InputSet *sweep, Arena *arena) {
    Trials trials = {0};
    for (size_t tries = 2 * affordable_tries(fuzzer); tries > 0; tries--) {
        FuzzCandidate candidate = {0};
        size_t size = 1 + mutator_index(&fuzzer->mutator, TINY_SCALARS);
        if (tries % 2 && sweep->count > 0)
            candidate.made.input = sweep->inputs[mutator_index(&fuzzer->mutator, sweep->count)];
        else if (!(tries % 4 ? candidate_from_donor : candidate_from_pattern)(fuzzer, size, arena, &candidate) ||
                 candidate.made.size.scalars > 2 * TINY_SCALARS)
            continue;
        *ARENA_PUSH(arena, trials.items, trials.count) = (Trial){.made = {.input = candidate.made.input}};
    }
    return trials;
}

static bool enlarge(Fuzzer *fuzzer, Trial *trial, int64_t threshold, int64_t to, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    Mutator *mutator = &fuzzer->mutator;
    Random kept = mutator->random;
    mutator->random = trial->random;
    fuzzer_begin_input(fuzzer, MOST_FUZZED_SCALARS, &scratch);
    mutator->arguments = mutator_decode(mutator, trial->tiny);
    enlarge_input(mutator, TINY + threshold % 2, to);
    mutator->random = kept;
    return fuzzer_finish_input(fuzzer, arena, &trial->made);
}

static int by_length(const void *left, const void *right) {
    Bytes a = ((const Trial *)left)->made.input, b = ((const Trial *)right)->made.input;
    return a.size != b.size ? (a.size > b.size) - (a.size < b.size) : memcmp(a.data, b.data, a.size);
}

static Trials enlarge_at_random(Fuzzer *fuzzer, Trials failing, int64_t threshold, int64_t to, Arena *arena) {
    Mutator *mutator = &fuzzer->mutator;
    Trials trials = {0};
    qsort(failing.items, failing.count, sizeof *failing.items, by_length);
    for (size_t tries = affordable_tries(fuzzer); tries > 0; tries--) {
        size_t among = tries % 2 && failing.count > MOST_FAILING ? MOST_FAILING : failing.count;
        Trial trial = {.tiny = failing.items[mutator_index(mutator, among)].made.input,
                       .random = {random_next(&mutator->random)}};
        if (enlarge(fuzzer, &trial, threshold, to, arena) && !bytes_equal(trial.made.input, trial.tiny))
            *ARENA_PUSH(arena, trials.items, trials.count) = trial;
    }
    return trials;
}

bool scaled_down_suggest(Fuzzer *fuzzer, int64_t threshold, Arena *arena, FuzzInput **inputs, size_t *count,
                         Error *error) {
    SCOPED_ARENA scratch = {0};
    const FuzzSubject *subject = fuzzer->subject;
    int64_t to = SMALL + threshold % 2;
    Source tiny = scale_number(subject->source, threshold, TINY + threshold % 2, &scratch);
    Source small = scale_number(subject->source, threshold, to, &scratch);
    InputSet sweep;
    /* No type is tiny, so for the limit of one the first step is left out. */
    if (!tiny.name && (threshold == INT16_MAX + 1 || threshold == UINT16_MAX + 1)) {
        small = narrow_types(subject->source, &scratch);
        to = threshold >> CHAR_BIT;
    }
    *inputs = ARENA_NEW(arena, FuzzInput, MOST_SUGGESTED);
    *count = 0;
    if (!small.name || subject->counted->needs_own_process)
        return true;
    if (!suite_read_sweep(subject->suite, &sweep, error))
        return false;
    Trials trials = draw_tiny_inputs(fuzzer, &sweep, &scratch);
    if (tiny.name && !keep_failing(fuzzer, &tiny, &trials, &scratch, error))
        return false;
    if (trials.count == 0)
        return true;
    trials = enlarge_at_random(fuzzer, trials, threshold, to, &scratch);
    if (!keep_failing(fuzzer, &small, &trials, &scratch, error))
        return false;
    for (size_t i = 0; i < trials.count && i < 2 * MOST_SUGGESTED && *count < MOST_SUGGESTED; i++)
        if (enlarge(fuzzer, &trials.items[i], threshold, threshold, arena))
            (*inputs)[(*count)++] = trials.items[i].made;
    return true;
}
