/* The search for slow inputs. At a small size it breeds patterns, keeping for each block of the solution the one that
 * runs it most often. Those are measured at two larger sizes, which tells how many steps they would take at the
 * bounds. Only a pattern that may then pass the time limit is stretched that far and timed. */
#include "analysis/fuzz/fuzzer.h"
#include "mutation/pattern.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum {
    BREEDING_WORK = 6 * 1000 * 1000,
    WORK_PER_TEST_SCALAR = 2,
    MOST_WORK_FOR_TESTS = 5 * BREEDING_WORK,
    GENERATIONS = 3,
    THOROUGH_GENERATIONS = 12,
    EXTRA_GENERATIONS = 3,
    MOST_EXTENSION = 5,
    BREEDING_SIZE = 32,
    STEP_ALLOWANCE = 100 * 1000,
    MOST_BLOCKS = 512,
    FINALISTS = 12,
    THOROUGH_FINALISTS = 48,
    TIMED = 2,
    THOROUGH_TIMED = 8,
    /* A block takes well under a nanosecond once optimised, unless it waits for memory. */
    SUSPECT_STEPS_PER_MS = 1000 * 1000,
    THOROUGH_SUSPECT_STEPS_PER_MS = 200 * 1000,
    LIBRARY_STEPS_PER_STEP = 8,
    LEAST_FOR_GROWTH = 16, /* on shorter lists, which items there are matters more than how many */
    LARGEST_FOR_GROWTH = 512,
};

/* The work done in the C library is counted as one more block, and so is the total. */
enum { SITE_LIBRARY = TRACE_SITES, SITE_TOTAL };

typedef struct {
    uint32_t site;
    double count;
    const Pattern *pattern;
} BlockRecord;

typedef struct {
    const Pattern *pattern;
    size_t size;  /* at which it is worth timing */
    double steps; /* that it should take there */
    double power; /* of the block that grows fastest; infinite if a call was stopped */
    size_t number;
} Finalist;

struct SlowInputs {
    Fuzzer fuzzer;
    size_t size;    /* for breeding */
    bool has_leapt; /* in this generation a high count rose by a quarter */
    BlockRecord *records;
    size_t record_count;
    uint16_t *record_numbers; /* by site, from 1 */
    Finalist *finalists;
    size_t finalist_count;
};

static bool is_thorough(const SlowInputs *slow) { return slow->fuzzer.subject->is_thorough; }

/* The same pattern always gets the same constraints. */
static bool make_input(Fuzzer *fuzzer, const Pattern *pattern, size_t size, Arena *arena, FuzzInput *made) {
    SCOPED_ARENA scratch = {0};
    Random kept = fuzzer->mutator.random;
    fuzzer->mutator.random = (Random){pattern->genes[0][0]};
    fuzzer_begin_input(fuzzer, size, &scratch);
    pattern_expand(pattern, size, &fuzzer->mutator);
    fuzzer->mutator.random = kept;
    return fuzzer_finish_input(fuzzer, arena, made);
}

/* A call for each pattern, with no trace if its input is not valid. */
static bool trace_patterns(Fuzzer *fuzzer, const Pattern *const *patterns, const size_t *sizes, size_t count,
                           Work most_work, Arena *arena, const Trace ***traces, Error *error) {
    FuzzInput *made = ARENA_NEW(arena, FuzzInput, count);
    Bytes *inputs = ARENA_NEW(arena, Bytes, count);
    size_t *places = ARENA_NEW(arena, size_t, count), made_count = 0, valid_count = 0;
    const char **faults;
    TracedCall *calls;
    for (size_t i = 0; i < count; i++) {
        if (!make_input(fuzzer, patterns[i], sizes[i], arena, &made[made_count]))
            continue;
        inputs[made_count] = made[made_count].input;
        places[made_count++] = i;
    }
    if (!fuzzer_validate(fuzzer, inputs, made_count, arena, &faults, error))
        return false;
    for (size_t i = 0; i < made_count; i++) {
        made[valid_count] = made[i];
        places[valid_count] = places[i];
        valid_count += !faults[i];
    }
    if (!fuzzer_trace(fuzzer, made, valid_count, fuzzer->cost.step_limit, most_work, arena, &calls, error))
        return false;
    *traces = ARENA_NEW(arena, const Trace *, count);
    for (size_t i = 0; i < valid_count; i++)
        (*traces)[places[i]] = calls[i].trace;
    return true;
}

/* Breeding. */

static void note_count(SlowInputs *slow, uint32_t site, double count, const Pattern *pattern, const Pattern **kept) {
    Arena *arena = &slow->fuzzer.arena;
    if (slow->record_numbers[site] == 0 && slow->record_count < MOST_BLOCKS) {
        *ARENA_PUSH(arena, slow->records, slow->record_count) = (BlockRecord){.site = site};
        slow->record_numbers[site] = (uint16_t)slow->record_count;
    }
    BlockRecord *record = slow->record_numbers[site] ? &slow->records[slow->record_numbers[site] - 1] : NULL;
    if (!record || (record->pattern && count <= record->count))
        return;
    slow->has_leapt |= count > (double)slow->size && count > 1.25 * record->count;
    *kept = *kept ? *kept : (const Pattern *)arena_copy(arena, pattern, sizeof *pattern);
    *record = (BlockRecord){site, count, *kept};
}

static void note_trace(SlowInputs *slow, const Pattern *pattern, const Trace *trace) {
    const Pattern *kept = NULL;
    note_count(slow, SITE_TOTAL, (double)trace->steps, pattern, &kept);
    note_count(slow, SITE_LIBRARY, (double)trace->library_steps / LIBRARY_STEPS_PER_STEP, pattern, &kept);
    for (size_t i = 0; i < trace->block_count; i++)
        note_count(slow, trace->blocks[i].site, trace->blocks[i].count, pattern, &kept);
}

/* Of two records drawn, the one with the higher count is bred from. */
static Pattern next_pattern(SlowInputs *slow) {
    Mutator *mutator = &slow->fuzzer.mutator;
    if (slow->record_count == 0 || mutator_chance(mutator, 40))
        return pattern_draw(&mutator->random);
    const BlockRecord *one = &slow->records[mutator_index(mutator, slow->record_count)];
    const BlockRecord *other = &slow->records[mutator_index(mutator, slow->record_count)];
    Pattern pattern = *(one->count > other->count ? one : other)->pattern;
    do
        pattern_mutate(&pattern, mutator->signature, &mutator->random);
    while (mutator_chance(mutator, 40));
    return pattern;
}

/* `steps` is what a call is expected to take, and is set to what one took. */
static bool breed_generation(SlowInputs *slow, Work work, double *steps, Error *error) {
    SCOPED_ARENA scratch = {0};
    Fuzzer *fuzzer = &slow->fuzzer;
    size_t count = (size_t)(work / cost_of_trace(&fuzzer->cost, (InputSize){slow->size, slow->size}, *steps)) + 4;
    const Pattern **patterns = ARENA_NEW(&scratch, const Pattern *, count);
    size_t *sizes = ARENA_NEW(&scratch, size_t, count), traced = 0;
    const Trace **traces;
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        Pattern pattern = next_pattern(slow);
        patterns[i] = (const Pattern *)arena_copy(&scratch, &pattern, sizeof pattern);
        sizes[i] = slow->size;
    }
    if (!trace_patterns(fuzzer, patterns, sizes, count, 2 * work, &scratch, &traces, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (!traces[i])
            continue;
        note_trace(slow, patterns[i], traces[i]);
        total += (double)traces[i]->steps;
        traced++;
    }
    *steps = traced ? total / (double)traced : *steps;
    return true;
}

static bool breed(SlowInputs *slow, Error *error) {
    Fuzzer *fuzzer = &slow->fuzzer;
    size_t count;
    const TestCase *tests = suite_tests(fuzzer->subject->suite, &count);
    double for_tests = 0, steps = (double)fuzzer->cost.fixed_steps + BREEDING_SIZE * BREEDING_SIZE;
    for (size_t i = 0; i < count && fuzzer->cost.least_power > 0; i++)
        for_tests += WORK_PER_TEST_SCALAR * (double)tests[i].size;
    int generations = is_thorough(slow) ? THOROUGH_GENERATIONS : GENERATIONS + (for_tests > BREEDING_WORK ? 3 : 0);
    Work work = (BREEDING_WORK + (Work)fmin(for_tests, MOST_WORK_FOR_TESTS)) *
                (is_thorough(slow) ? THOROUGH_WORK_FACTOR : 1) / generations;
    slow->size = for_tests > BREEDING_WORK || is_thorough(slow) ? 2 * BREEDING_SIZE : BREEDING_SIZE;
    /* Where some record still leaps, there is more to find. */
    for (int generation = 0, last = generations; generation < last && !fuzzer->shortfall; generation++) {
        slow->has_leapt = false;
        if (!breed_generation(slow, work, &steps, error))
            return false;
        if (slow->has_leapt && generation > 0 && last < MOST_EXTENSION * generations)
            last += EXTRA_GENERATIONS;
    }
    return true;
}

/* Extrapolating. */

static int by_count(const void *left, const void *right) {
    const BlockRecord *a = left, *b = right;
    return a->count != b->count ? (a->count < b->count) - (a->count > b->count) : a->site < b->site ? -1 : 1;
}

static void choose_finalists(SlowInputs *slow) {
    size_t most = is_thorough(slow) ? THOROUGH_FINALISTS : FINALISTS;
    slow->finalists = ARENA_NEW(&slow->fuzzer.arena, Finalist, most);
    if (slow->record_count > 0)
        qsort(slow->records, slow->record_count, sizeof *slow->records, by_count);
    for (size_t i = 0; i < slow->record_count && slow->finalist_count < most; i++) {
        size_t same = 0;
        while (same < slow->finalist_count && slow->finalists[same].pattern != slow->records[i].pattern)
            same++;
        if (same == slow->finalist_count)
            slow->finalists[slow->finalist_count++] = (Finalist){.pattern = slow->records[i].pattern, .number = same};
    }
}

static double count_at(const Trace *trace, uint32_t site) {
    if (site == SITE_LIBRARY)
        return (double)trace->library_steps / LIBRARY_STEPS_PER_STEP;
    for (size_t i = 0; i < trace->block_count; i++)
        if (trace->blocks[i].site == site)
            return trace->blocks[i].count;
    return 0;
}

static double suspect_steps(const SlowInputs *slow) {
    return slow->fuzzer.subject->limits.cpu_ms *
           (is_thorough(slow) ? THOROUGH_SUSPECT_STEPS_PER_MS : SUSPECT_STEPS_PER_MS);
}

/* Block by block, so that a steep one shows behind a large fixed or linear cost. The sizes are 1 to 2. */
static void extrapolate(const SlowInputs *slow, const Trace *smaller, const Trace *larger, size_t size,
                        Finalist *finalist) {
    double stretch = fmax(1, (double)finalist->size / (double)size);
    if (larger->was_stopped) {
        finalist->steps = DBL_MAX / (larger == smaller ? 1 : 2);
        finalist->power = INFINITY;
        return;
    }
    for (size_t i = 0; i <= larger->block_count && i <= MOST_BLOCKS; i++) {
        uint32_t site = i == 0 ? SITE_LIBRARY : larger->blocks[i - 1].site;
        double count = count_at(larger, site), before = count_at(smaller, site);
        /* A block that runs less than once an item has too noisy a count to tell. */
        double power = count < (double)size || before == 0 ? 1 : fmax(0, log2(count / before));
        finalist->steps += count * pow(stretch, slow->fuzzer.cost.least_power > 0 || count >= (double)size ? power : 0);
        finalist->power = fmax(finalist->power, count < (double)size ? 0 : power);
    }
}

static int by_steps(const void *left, const void *right) {
    const Finalist *a = left, *b = right;
    return a->steps != b->steps ? (a->steps < b->steps) - (a->steps > b->steps) : a->number < b->number ? -1 : 1;
}

static bool rank_finalists(SlowInputs *slow, Error *error) {
    SCOPED_ARENA scratch = {0};
    Fuzzer *fuzzer = &slow->fuzzer;
    size_t count = slow->finalist_count;
    const Pattern **patterns = ARENA_NEW(&scratch, const Pattern *, 2 * count);
    size_t *sizes = ARENA_NEW(&scratch, size_t, 2 * count);
    const Trace **traces;
    for (size_t i = 0; i < count; i++) {
        Finalist *finalist = &slow->finalists[i];
        finalist->size = pattern_largest(finalist->pattern, fuzzer->mutator.signature);
        patterns[2 * i] = patterns[2 * i + 1] = finalist->pattern;
        sizes[2 * i + 1] = 4 * slow->size < finalist->size ? 4 * slow->size : finalist->size;
        sizes[2 * i] = (sizes[2 * i + 1] + 1) / 2;
    }
    cost_calibrate(&fuzzer->cost, fuzzer->cost.fixed_steps, (int64_t)(128 * slow->size * slow->size) + STEP_ALLOWANCE);
    if (!trace_patterns(fuzzer, patterns, sizes, 2 * count, (Work)count * BREEDING_WORK / 4, &scratch, &traces, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        const Trace *smaller = traces[2 * i], *larger = smaller && smaller->was_stopped ? smaller : traces[2 * i + 1];
        if (smaller && larger)
            extrapolate(slow, smaller, larger, sizes[2 * i + 1], &slow->finalists[i]);
    }
    qsort(slow->finalists, count, sizeof *slow->finalists, by_steps);
    return true;
}

static void close_slow_inputs(void *slow) { fuzzer_close(&((SlowInputs *)slow)->fuzzer); }

static bool run_search(SlowInputs *slow, Error *error) {
    slow->record_numbers = ARENA_NEW(&slow->fuzzer.arena, uint16_t, SITE_TOTAL + 1);
    if (!fuzzer_calibrate(&slow->fuzzer, STEP_ALLOWANCE, error) || !breed(slow, error))
        return false;
    choose_finalists(slow);
    return rank_finalists(slow, error);
}

bool fuzz_for_slow_inputs(const FuzzSubject *subject, Arena *arena, SlowInputs **found, const char **shortfall,
                          Error *error) {
    SlowInputs *slow = *found = ARENA_NEW(arena, SlowInputs, 1);
    bool opened = fuzzer_open(subject, "slow inputs", &slow->fuzzer, error);
    arena_defer(arena, close_slow_inputs, slow);
    return fuzzer_conclude(&slow->fuzzer, opened && run_search(slow, error), shortfall, error);
}

/* Using what was found. */

/* Leaves `made` without an input if the pattern is not valid at this size. */
static bool make_valid_input(Fuzzer *fuzzer, const Pattern *pattern, size_t size, Arena *arena, FuzzInput *made,
                             Error *error) {
    const char **faults = NULL;
    if (make_input(fuzzer, pattern, size, arena, made) &&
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
    const char *ignored;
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

/* A ramp that fitted the bounds at a small size may not at the largest, and what matters may be its step or its order.
 */
static bool time_finalist(Fuzzer *fuzzer, const Finalist *finalist, bool *fails, Error *error) {
    SCOPED_ARENA scratch = {0};
    Pattern pattern = *finalist->pattern;
    Bytes timed = bytes_of("");
    for (int variant = 0; variant < 2 && !*fails; variant++) {
        FuzzInput made;
        pattern.must_fit = variant == 1;
        if (!make_valid_input(fuzzer, &pattern, finalist->size, &scratch, &made, error))
            return false;
        if (!made.input.data || bytes_equal(made.input, timed))
            continue;
        timed = made.input;
        if (!time_input(fuzzer, &pattern, timed, fails, error))
            return false;
    }
    return true;
}

bool slow_inputs_confirm(SlowInputs *slow, const char **shortfall, Error *error) {
    size_t most = is_thorough(slow) ? THOROUGH_TIMED : TIMED;
    bool fails = false, timed = true;
    for (size_t i = 0; timed && !fails && i < slow->finalist_count && i < most; i++)
        if (slow->finalists[i].steps >= suspect_steps(slow))
            timed = time_finalist(&slow->fuzzer, &slow->finalists[i], &fails, error);
    return fuzzer_conclude(&slow->fuzzer, timed, shortfall, error);
}
