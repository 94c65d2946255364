/* Uses the slow patterns. Only one that may pass the time limit is stretched to the bounds and timed; if none does
 * pass it, there may be a reason to breed more. */
#include "analysis/fuzz/scaled_down.h"
#include "analysis/fuzz/slow_inputs.h"

#include <math.h>

enum {
    SUSPECT_FACTOR = 8,
    TIMED = 5,
    THOROUGH_TIMED = 16,
    LEAST_FOR_GROWTH = 16, /* on shorter lists, which items there are matters more than how many */
    LARGEST_FOR_GROWTH = 512,
};

/* Leaves `made` without an input if the pattern is not valid at this size. */
static bool make_valid_input(Fuzzer *fuzzer, const Pattern *pattern, size_t size, Arena *arena, FuzzInput *made,
                             Error *error) {
    const char **faults = NULL;
    if (fuzzer_expand(fuzzer, pattern, size, arena, made) &&
        !fuzzer_validate(fuzzer, &made->input, 1, arena, &faults, error))
        return false;
    if (!faults || faults[0])
        *made = (FuzzInput){0};
    return true;
}

static bool make_family(Fuzzer *fuzzer, const Finalist *finalist, Arena *arena, InputSet *family, Error *error) {
    const char *shape = pattern_describe(finalist->pattern, &fuzzer->mutator, arena);
    *family = (InputSet){.inputs = ARENA_NEW(arena, Bytes, SIZE_CLASSES),
                         .shapes = ARENA_NEW(arena, const char *, SIZE_CLASSES),
                         .sizes = ARENA_NEW(arena, size_t, SIZE_CLASSES)};
    for (size_t size = finalist->size < LARGEST_FOR_GROWTH ? 2 : 8;
         size <= finalist->size && size <= LARGEST_FOR_GROWTH; size *= 2) {
        FuzzInput made;
        if (!make_valid_input(fuzzer, finalist->pattern, size, arena, &made, error))
            return false;
        if (!made.input.data || (family->count > 0 && made.size.size <= family->sizes[family->count - 1]))
            continue;
        family->inputs[family->count] = made.input;
        family->shapes[family->count] = shape;
        family->sizes[family->count++] = made.size.size;
    }
    return true;
}

bool slow_inputs_family(SlowInputs *slow, double power, Arena *arena, InputSet *family, Error *error) {
    Shortfall ignored = {0};
    *family = (InputSet){0};
    return slow->finalist_count == 0 || slow->finalists->power <= power || slow->finalists->size < LEAST_FOR_GROWTH ||
           fuzzer_conclude(&slow->fuzzer, make_family(&slow->fuzzer, slow->finalists, arena, family, error), &ignored,
                           error);
}

static bool time_input(Fuzzer *fuzzer, const Pattern *pattern, Bytes input, bool *fails, Error *error) {
    SCOPED_ARENA scratch = {0};
    const FuzzSubject *subject = fuzzer->subject;
    Bytes *expected;
    if (!reference_check_answer(&fuzzer->references, &input, 1, subject->limits, &scratch, &expected, error))
        return false;
    return !expected->data || subject->confirm(subject->context, (TestData){input, *expected},
                                               pattern_describe(pattern, &fuzzer->mutator, &scratch), fails, error);
}

/* A ramp that fitted the bounds at a small size may not at the largest, and what matters may be its step, its order or
 * that it stays low. */
static bool time_finalist(SlowInputs *slow, const Finalist *finalist, bool *fails, Error *error) {
    size_t power_of_two = (size_t)1 << (63 - __builtin_clzll(finalist->size));
    size_t sizes[] = {finalist->size, finalist->size, power_of_two, power_of_two / 2, power_of_two / 8};
    SCOPED_ARENA scratch = {0};
    Fuzzer *fuzzer = &slow->fuzzer;
    Pattern pattern = *finalist->pattern;
    Bytes timed = bytes_of("");
    for (size_t variant = 0; variant < COUNT_OF(sizes) && !*fails; variant++) {
        FuzzInput made;
        double share = (double)sizes[variant] / (double)finalist->size;
        if (finalist->steps * pow(share, fmin(finalist->power, 3)) < slow_suspect_steps(slow) * (share < 1 ? 4 : 1))
            break;
        pattern.must_fit = variant == 1;
        if (!make_valid_input(fuzzer, &pattern, sizes[variant], &scratch, &made, error))
            return false;
        if (!made.input.data || bytes_equal(made.input, timed))
            continue;
        timed = made.input;
        if (!time_input(fuzzer, &pattern, timed, fails, error))
            return false;
    }
    return true;
}

static bool time_finalists(SlowInputs *slow, bool *fails, Error *error) {
    size_t most = slow_is_thorough(slow) ? THOROUGH_TIMED : TIMED;
    for (size_t i = 0; !*fails && i < slow->finalist_count && i < most; i++)
        if (!time_finalist(slow, &slow->finalists[i], fails, error))
            return false;
    return true;
}

/* No short input reaches what lies behind a threshold, such as a queue that starts with room for 65536. So patterns are
 * bred again on a copy in which it is small, and then timed on the solution itself. */
static bool time_past_thresholds(SlowInputs *slow, bool *fails, Error *error) {
    SCOPED_ARENA scratch = {0};
    Fuzzer *fuzzer = &slow->fuzzer;
    const Fuzzer real = *fuzzer;
    FuzzSubject scaled = *fuzzer->subject;
    Program copy;
    Dictionary dictionary;
    if (!scaled_down_copy(fuzzer, BREEDING_SIZE, &scratch, &copy, &dictionary))
        return true;
    scaled.counted = &copy;
    fuzzer->subject = &scaled;
    fuzzer->mutator.dictionary = dictionary;
    slow->finalist_count = 0;
    bool searched = fuzzer_calibrate(fuzzer, 0, error);
    /* A copy that is far slower on the smallest input is caught in a loop. */
    if (searched && fuzzer->cost.fixed_steps <= real.cost.step_limit)
        searched = slow_search(slow, error);
    fuzzer->is_out_of_time = real.is_out_of_time;
    fuzzer->subject = real.subject;
    fuzzer->mutator.dictionary = real.mutator.dictionary;
    program_close(&copy);
    return searched && time_finalists(slow, fails, error);
}

/* The slowest pattern should have passed the limit, and did not. Either lower powers misled at so small a size, or it
 * loses its shape at the bounds. So breeding goes on at a larger size, and the runners-up are timed too. */
static bool pursue_suspect(SlowInputs *slow, bool *fails, Error *error) {
    Fuzzer *fuzzer = &slow->fuzzer;
    double size = (double)slow->size, steps = (double)fuzzer->cost.fixed_steps + 16 * slow->highest_count;
    if (slow->finalist_count == 0 || slow->finalists->steps < slow_suspect_steps(slow) ||
        slow->highest_count < size * size / 8)
        return true;
    slow->size *= 3;
    slow->runner_up_count = 0;
    slow_allow_steps(slow, slow->size);
    for (int generation = 0; generation < THOROUGH_GENERATIONS && !fuzzer->is_out_of_time; generation++)
        if (!slow_breed_generation(slow, SUSPECT_FACTOR * LARGE_WORK / THOROUGH_GENERATIONS, generation == 0, &steps,
                                   error))
            return false;
    slow_choose_finalists(slow);
    if (!slow_rank_finalists(slow, 2 * slow->size, error) || !time_finalists(slow, fails, error))
        return false;
    for (size_t i = 0; !*fails && !fuzzer->is_out_of_time && i < slow->runner_up_count && i < RUNNERS_UP; i++) {
        const Pattern *pattern = &slow->runners_up[i];
        /* With no steps to spare, it is timed at the bounds alone. */
        Finalist runner_up = {.pattern = pattern,
                              .size = pattern_largest(pattern, fuzzer->mutator.signature),
                              .steps = slow_suspect_steps(slow),
                              .power = 1};
        if (!time_finalist(slow, &runner_up, fails, error))
            return false;
    }
    return true;
}

bool slow_inputs_confirm(SlowInputs *slow, Shortfall *shortfall, Error *error) {
    bool fails = false, timed = time_finalists(slow, &fails, error);
    if (timed && !fails)
        timed = pursue_suspect(slow, &fails, error);
    if (timed && !fails && !slow->fuzzer.is_out_of_time && (slow->is_large || slow_is_thorough(slow)))
        timed = time_past_thresholds(slow, &fails, error);
    return fuzzer_conclude(&slow->fuzzer, timed, shortfall, error);
}
