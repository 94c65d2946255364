/* The search for slow inputs. At a small size it breeds patterns, keeping for each block of the solution the one that
 * runs it most often. Those are measured at two larger sizes, which tells how many steps they would take at the
 * bounds. */
#include "analysis/fuzz/slow_inputs.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum {
    LARGE_SIZE = 30000, /* from this bound on, a quadratic block is too slow */
    WORK_PER_ROOT_OF_STEPS = 3000,
    EXTRA_GENERATIONS = 3,
    MOST_EXTENSION = 5,
    HOT_RUNS = 8, /* for each item */
    FIRST_SIZE = 8,
    STEP_ALLOWANCE = 100 * 1000,
    MOST_BLOCKS = 512,
    SIZE_DRAWS = 8,
    FINALISTS = 12,
    THOROUGH_FINALISTS = 48,
    /* A block takes well under a nanosecond once optimised, unless it waits for memory. */
    SUSPECT_STEPS_PER_MS = 1000 * 1000,
    THOROUGH_SUSPECT_STEPS_PER_MS = 200 * 1000,
    LIBRARY_STEPS_PER_STEP = 8,
};

/* The work done in the C library is counted as one more block, and so is the total. */
enum { SITE_LIBRARY = TRACE_SITES, SITE_TOTAL };

/* A call for each pattern, with no trace if its input is not valid. */
static bool trace_patterns(Fuzzer *fuzzer, const Pattern *const *patterns, const size_t *sizes, size_t count,
                           Work most_work, Arena *arena, const Trace ***traces, Error *error) {
    FuzzInput *made = ARENA_NEW(arena, FuzzInput, count);
    Bytes *inputs = ARENA_NEW(arena, Bytes, count);
    size_t *places = ARENA_NEW(arena, size_t, count), made_count = 0, valid_count = 0;
    const char **faults;
    TracedCall *calls;
    for (size_t i = 0; i < count; i++) {
        if (!fuzzer_expand(fuzzer, patterns[i], sizes[i], arena, &made[made_count]))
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
    /* Of a block that is already run far more often than any other, one more run is news. */
    bool is_hottest = site < TRACE_SITES && record->count >= slow->highest_count;
    double leap = is_hottest && count > HOT_RUNS * (double)slow->size ? 1 : 1.25;
    slow->has_leapt |= count > (double)slow->size && count > leap * record->count;
    slow->highest_count = site < TRACE_SITES ? fmax(slow->highest_count, count) : slow->highest_count;
    *kept = *kept ? *kept : (const Pattern *)arena_copy(arena, pattern, sizeof *pattern);
    *record = (BlockRecord){site, count, *kept};
}

static void note_trace(SlowInputs *slow, const Pattern *pattern, const Trace *trace) {
    const Pattern *kept = NULL;
    note_count(slow, SITE_TOTAL, (double)trace->steps, pattern, &kept);
    if (!kept && 4 * (double)trace->steps > slow->records[slow->record_numbers[SITE_TOTAL] - 1].count)
        slow->runners_up[slow->runner_up_count++ % RUNNERS_UP] = *pattern;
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

static int by_count(const void *left, const void *right) {
    const BlockRecord *a = left, *b = right;
    return a->count != b->count ? (a->count < b->count) - (a->count > b->count) : a->site < b->site ? -1 : 1;
}

/* The patterns that hold a record, each once, the highest count first. Gives how many. */
static size_t list_holders(const SlowInputs *slow, const Pattern **holders, size_t most) {
    SCOPED_ARENA scratch = {0};
    size_t count = 0;
    if (slow->record_count == 0)
        return 0;
    BlockRecord *records = (BlockRecord *)arena_copy(&scratch, slow->records, slow->record_count * sizeof *records);
    qsort(records, slow->record_count, sizeof *records, by_count);
    for (size_t i = 0; i < slow->record_count && count < most; i++) {
        size_t same = 0;
        while (same < count && holders[same] != records[i].pattern)
            same++;
        if (same == count)
            holders[count++] = records[i].pattern;
    }
    return count;
}

bool slow_breed_generation(SlowInputs *slow, Work work, bool is_new_size, double *steps, Error *error) {
    SCOPED_ARENA scratch = {0};
    Fuzzer *fuzzer = &slow->fuzzer;
    size_t count = (size_t)(work / cost_of_trace(&fuzzer->cost, (InputSize){slow->size, slow->size}, *steps)) + 4;
    const Pattern **patterns = ARENA_NEW(&scratch, const Pattern *, count);
    size_t *sizes = ARENA_NEW(&scratch, size_t, count), traced = 0;
    const Trace **traces;
    double total = 0;
    size_t holders = is_new_size ? list_holders(slow, patterns, count / 2) : 0;
    for (size_t i = 0; i < count; i++) {
        Pattern pattern = i < holders ? *patterns[i] : next_pattern(slow);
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
    double steps = (double)fuzzer->cost.fixed_steps + FIRST_SIZE * FIRST_SIZE;
    int generations = slow_is_thorough(slow) ? THOROUGH_GENERATIONS : slow->is_large ? 3 * GENERATIONS : GENERATIONS;
    Work work = (slow_is_thorough(slow) ? THOROUGH_WORK_FACTOR * BREEDING_WORK : BREEDING_WORK) / generations;
    work += slow->is_large ? LARGE_WORK * (slow_is_thorough(slow) ? 10 : 1) / generations : 0;
    /* A solution that is quadratic anyway can be tried on many more patterns while they are tiny. */
    slow->size = FIRST_SIZE;
    if (!slow_breed_generation(slow, work, false, &steps, error))
        return false;
    slow->size = slow->is_large || slow_is_thorough(slow) ? 2 * BREEDING_SIZE : BREEDING_SIZE;
    steps += fmax(0, steps - (double)fuzzer->cost.fixed_steps) * (double)slow->size / FIRST_SIZE;
    /* Where some record still leaps, there is more to find. */
    for (int generation = 0, last = generations; generation < last && !fuzzer->is_out_of_time; generation++) {
        slow->has_leapt = false;
        if (!slow_breed_generation(slow, work, generation == 0, &steps, error))
            return false;
        if (slow->has_leapt && generation > 0 && last < MOST_EXTENSION * generations)
            last += EXTRA_GENERATIONS;
    }
    return true;
}

/* Extrapolating. */

void slow_choose_finalists(SlowInputs *slow) {
    size_t most = slow_is_thorough(slow) || slow->is_large ? THOROUGH_FINALISTS : FINALISTS;
    slow->finalists = ARENA_NEW(&slow->fuzzer.arena, Finalist, most);
    const Pattern **holders = ARENA_NEW(&slow->fuzzer.arena, const Pattern *, most);
    slow->finalist_count = list_holders(slow, holders, most);
    for (size_t i = 0; i < slow->finalist_count; i++)
        slow->finalists[i] = (Finalist){.pattern = holders[i], .number = i};
}

static double count_at(const Trace *trace, uint32_t site) {
    if (site == SITE_LIBRARY)
        return (double)trace->library_steps / LIBRARY_STEPS_PER_STEP;
    for (size_t i = 0; i < trace->block_count; i++)
        if (trace->blocks[i].site == site)
            return trace->blocks[i].count;
    return 0;
}

double slow_suspect_steps(const SlowInputs *slow) {
    return slow->fuzzer.subject->limits.cpu_ms *
           (slow_is_thorough(slow) ? THOROUGH_SUSPECT_STEPS_PER_MS : SUSPECT_STEPS_PER_MS);
}

/* Block by block, so that a steep one shows behind a large fixed or linear cost. The sizes are 1 to 2. */
static void extrapolate(const SlowInputs *slow, const Trace *smaller, const Trace *larger, size_t size,
                        Finalist *finalist) {
    double stretch = fmax(1, (double)finalist->size / (double)size);
    finalist->steps = finalist->power = 0;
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

void slow_allow_steps(SlowInputs *slow, size_t size) {
    CostModel *cost = &slow->fuzzer.cost;
    cost_calibrate(cost, cost->fixed_steps, (int64_t)(128 * slow->size * slow->size + 256 * size) + STEP_ALLOWANCE);
}

bool slow_rank_finalists(SlowInputs *slow, size_t size, Error *error) {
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
        sizes[2 * i + 1] = size < finalist->size ? size : finalist->size;
        sizes[2 * i] = (sizes[2 * i + 1] + 1) / 2;
    }
    slow_allow_steps(slow, size);
    if (!trace_patterns(fuzzer, patterns, sizes, 2 * count,
                        (Work)count * (BREEDING_WORK / 4 + 64 * (Work)(slow->size * slow->size)), &scratch, &traces,
                        error))
        return false;
    for (size_t i = 0; i < count; i++) {
        const Trace *smaller = traces[2 * i], *larger = smaller && smaller->was_stopped ? smaller : traces[2 * i + 1];
        if (smaller && larger)
            extrapolate(slow, smaller, larger, sizes[2 * i + 1], &slow->finalists[i]);
    }
    qsort(slow->finalists, count, sizeof *slow->finalists, by_steps);
    return true;
}

/* A solution that takes many steps at the bounds is near the limit, and costly to judge anyway. So it earns a longer
 * search, unless a suspect has been found already. */
static bool breed_near_limit(SlowInputs *slow, Error *error) {
    double at_bounds = slow->finalist_count > 0 ? slow->finalists->steps : 0;
    double work = WORK_PER_ROOT_OF_STEPS * sqrt(at_bounds);
    double steps = (double)slow->fuzzer.cost.fixed_steps + 4 * slow->highest_count;
    if (work < 2 * BREEDING_WORK || at_bounds >= slow_suspect_steps(slow) || slow->is_large || slow_is_thorough(slow))
        return true;
    for (int generation = 0; generation < 3 * GENERATIONS && !slow->fuzzer.is_out_of_time; generation++)
        if (!slow_breed_generation(slow, (Work)fmin(work, LARGE_WORK) / 3 / GENERATIONS, false, &steps, error))
            return false;
    slow_choose_finalists(slow);
    return slow_rank_finalists(slow, 4 * slow->size, error);
}

static void close_slow_inputs(void *slow) { fuzzer_close(&((SlowInputs *)slow)->fuzzer); }

bool slow_search(SlowInputs *slow, Error *error) {
    slow->record_count = slow->finalist_count = 0;
    slow->records = NULL;
    slow->highest_count = 0;
    slow->record_numbers = ARENA_NEW(&slow->fuzzer.arena, uint16_t, SITE_TOTAL + 1);
    const Signature *signature = slow->fuzzer.mutator.signature;
    for (int draw = 0; draw < SIZE_DRAWS; draw++) {
        Pattern pattern = pattern_draw(&slow->fuzzer.mutator.random);
        slow->is_large |= pattern_largest(&pattern, signature) >= LARGE_SIZE;
    }
    if (!fuzzer_calibrate(&slow->fuzzer, STEP_ALLOWANCE, error) || !breed(slow, error))
        return false;
    slow_choose_finalists(slow);
    if (!slow_rank_finalists(slow, 4 * slow->size, error))
        return false;
    /* A block that runs once in many items needs more of them to show how it grows. */
    return !slow->is_large || slow->finalist_count == 0 || slow->finalists->steps >= slow_suspect_steps(slow) ||
           slow_rank_finalists(slow, 32 * slow->size, error);
}

bool fuzz_for_slow_inputs(const FuzzSubject *subject, Arena *arena, SlowInputs **found, Shortfall *shortfall,
                          Error *error) {
    SlowInputs *slow = *found = ARENA_NEW(arena, SlowInputs, 1);
    bool opened = fuzzer_open(subject, "slow inputs", &slow->fuzzer, error);
    arena_defer(arena, close_slow_inputs, slow);
    return fuzzer_conclude(&slow->fuzzer, opened && slow_search(slow, error) && breed_near_limit(slow, error),
                           shortfall, error);
}
