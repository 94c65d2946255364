#include "analysis/fuzz/planning.h"

#include "analysis/fuzz/clues.h"
#include "analysis/fuzz/scaled_down.h"

#include <math.h>
#include <sodium/crypto_shorthash.h>
#include <stdlib.h>

enum {
    DEEP_FACTOR = 16,
    RESERVE_USES = 4,
    THOROUGH_RESERVE_USES = 40,
    SMALL_SEED_SCALARS = 64,
    LEAST_SCALED_DOWN = 14,
    THOROUGH_SCALED_DOWN_PASSES = 4,
    CHEAP_STEPS = 5000,
};

/* Shares of a round. */
enum { CLUE_PERCENT = 45, LENGTH_PERCENT = 25, PATTERN_PERCENT = 30, DONOR_PERCENT = 20 };
enum { RUNS_PERCENT = 30 }; /* of the patterns */
enum { WEIGHT_BOUNDARY = 1, WEIGHT_UNCOMMON = 3, WEIGHT_ONE_SIDED = 12, UNCOMMON_SHARE = 8 };

void charge_candidate(WrongAnswerSearch *search, const FuzzCandidate *candidate, Work work) {
    *(candidate->is_from_reserve ? &search->reserve : &search->fuzzer.work_left) -= work;
    if (candidate->goal && !candidate->is_from_reserve)
        candidate->goal->credit -= work;
}

/* The model knows the worst case at each size. A child of an input that was far from that is likely to be so too. */
static double expected_steps(const CostModel *cost, const FuzzCandidate *candidate) {
    double worst = cost_expected_steps(cost, candidate->made.size.size);
    double like_parent = (double)cost->fixed_steps + LINEAR_STEPS * (double)candidate->made.size.scalars;
    return candidate->parent && candidate->parent->is_linear && like_parent < worst / 8 ? like_parent : worst;
}

/* A trace that will be cut off is worth its cost only to a goal, and a long one only to a promising goal. */
static int64_t step_limit_for(WrongAnswerSearch *search, const FuzzCandidate *candidate, double steps) {
    const CostModel *cost = &search->fuzzer.cost;
    double growing = steps - (double)cost->fixed_steps, usual = (double)cost->step_limit;
    if (!candidate->goal)
        return growing < usual / 4 ? cost->step_limit : 0;
    /* Many plain runs cost as much as one long trace, and a random change is mostly tried for its answer. Only a trace
     * is sure to stop where the worst case would be costly. */
    bool is_worst_case = steps == cost_expected_steps(cost, candidate->made.size.size);
    if (candidate->adjustment.amount == 0 && is_worst_case && growing > CHEAP_STEPS &&
        mutator_chance(&search->fuzzer.mutator, 75))
        return 0;
    bool is_promising = candidate->is_well_aimed || clue_of(&search->fuzzer, candidate->goal) != CLUE_NONE;
    int64_t deep = DEEP_FACTOR * cost->step_limit * (candidate->adjustment.corrections > 0 ? 4 : 1);
    return is_promising && steps > usual / 2 && steps < (double)deep ? deep : cost->step_limit;
}

/* A few inputs are taken for others, which costs nothing but their try. */
static bool is_new(WrongAnswerSearch *search, Bytes input) {
    static const unsigned char KEY[crypto_shorthash_KEYBYTES];
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, (const unsigned char *)input.data, input.size, KEY);
    uint32_t *slot = &search->tried[hash % TRIED_SLOTS], former = *slot;
    *slot = (uint32_t)(hash >> 32);
    return *slot != former;
}

/* A correction rests on what was seen, so it is allowed more often than a guess. */
static bool claim_reserve(const WrongAnswerSearch *search, const FuzzCandidate *candidate) {
    int most = search->fuzzer.subject->is_thorough ? THOROUGH_RESERVE_USES : RESERVE_USES;
    bool is_allowed = candidate->expected_work <= search->reserve &&
                      candidate->goal->reserve_uses < (candidate->adjustment.corrections > 0 ? 3 * most : most);
    candidate->goal->reserve_uses += is_allowed;
    return is_allowed;
}

/* Adds it to the round if it is new, is within the bounds and costs at most `most`. Gives what it was charged. */
static Work offer(WrongAnswerSearch *search, Round *round, FuzzCandidate candidate, bool is_within_bounds, Work most) {
    const CostModel *cost = &search->fuzzer.cost;
    InputSize size = candidate.made.size;
    bool is_usable = is_within_bounds && is_new(search, candidate.made.input);
    double steps = expected_steps(cost, &candidate);
    candidate.step_limit = step_limit_for(search, &candidate, steps);
    candidate.expected_work = cost_of_input(cost, size, steps, candidate.step_limit);
    if (candidate.is_well_aimed)
        candidate.is_from_reserve = is_usable && candidate.expected_work > most && claim_reserve(search, &candidate);
    if (!is_usable || candidate.expected_work > (candidate.is_from_reserve ? search->reserve : most)) {
        Work wasted = cost_of_trace(cost, size, 0) / 2;
        charge_candidate(search, &candidate, wasted);
        return wasted;
    }
    charge_candidate(search, &candidate, candidate.expected_work);
    candidate.number = round->count;
    *ARENA_PUSH(&round->arena, round->candidates, round->count) = candidate;
    return candidate.expected_work;
}

void plan_seeds(WrongAnswerSearch *search, Round *round, bool are_small) {
    const Fuzzer *fuzzer = &search->fuzzer;
    Work work = search->round_work * (are_small ? 2 : 1);
    /* From the end, where the tests are. */
    for (size_t i = fuzzer->mutator.donor_count; i-- > 0 && work > 0;) {
        FuzzCandidate seed = {.made = {fuzzer->mutator.donors[i], fuzzer->donor_sizes[i]}};
        if ((seed.made.size.scalars <= SMALL_SEED_SCALARS) == are_small &&
            cost_expected(&fuzzer->cost, seed.made.size, fuzzer->cost.step_limit) <= work / (are_small ? 1 : 6))
            work -= offer(search, round, seed, true, work);
    }
}

static bool make_large(WrongAnswerSearch *search, size_t size, Arena *arena, FuzzCandidate *candidate) {
    Fuzzer *fuzzer = &search->fuzzer;
    if (search->clues_paid > 0 && mutator_chance(&fuzzer->mutator, 50))
        return candidate_at_extremes(fuzzer, size, arena, candidate);
    if (search->clues_paid > 0 && mutator_chance(&fuzzer->mutator, 60))
        return candidate_of_runs(fuzzer, size, arena, candidate);
    return candidate_from_pattern(fuzzer, size, arena, candidate);
}

/* Inputs that no table can hold, up to the bounds. */
static void plan_large_patterns(WrongAnswerSearch *search, Round *round, Work work) {
    Fuzzer *fuzzer = &search->fuzzer;
    for (Work left = work; left > work / 4;) {
        FuzzCandidate candidate = {0};
        size_t size = MOST_FUZZED_SCALARS;
        while (size > 1 && cost_expected(&fuzzer->cost, (InputSize){size, size}, 0) > left)
            size -= size / 8 + 1;
        bool is_within_bounds = make_large(search, size, &round->arena, &candidate);
        left -= offer(search, round, candidate, is_within_bounds, 2 * left + PROCESS_WORK);
    }
}

bool plan_scaled_down(WrongAnswerSearch *search, Round *round, Error *error) {
    Fuzzer *fuzzer = &search->fuzzer;
    if (search->clues_paid == 0 || search->reserve <= 0)
        return true;
    size_t *lengths, count = list_thresholds(fuzzer, LEAST_SCALED_DOWN, &round->arena, &lengths);
    size_t passes = fuzzer->subject->is_thorough ? THOROUGH_SCALED_DOWN_PASSES : 1;
    FuzzInput *inputs;
    Work work_left = fuzzer->work_left;
    if (search->scaled_down_count >= passes * count)
        return true;
    if (!scaled_down_suggest(fuzzer, (int64_t)lengths[search->scaled_down_count++ % count], &round->arena, &inputs,
                             &count, error))
        return false;
    search->reserve -= work_left - fuzzer->work_left;
    fuzzer->work_left = work_left;
    for (size_t i = 0; i < count; i++)
        offer(search, round, (FuzzCandidate){.made = inputs[i], .is_from_reserve = true}, true, 0);
    return true;
}

/* A block size or a narrow counter may show in no comparison. So the source's numbers are tried as lengths. */
static Work plan_lengths(WrongAnswerSearch *search, Round *round, Work work) {
    Fuzzer *fuzzer = &search->fuzzer;
    size_t *lengths, count = list_thresholds(fuzzer, SHORT_SCALARS, &round->arena, &lengths);
    if (count == 0)
        return work;
    /* Rounds take the lengths in turn, so that each gets as much work as any other. */
    size_t length = lengths[search->round_number % count];
    for (search->length_credit += work; search->length_credit > 0;) {
        FuzzCandidate candidate = {0};
        bool is_within_bounds = mutator_chance(&fuzzer->mutator, RUNS_PERCENT)
                                    ? candidate_of_runs(fuzzer, 2 * length, &round->arena, &candidate)
                                    : candidate_at_length(fuzzer, length, &round->arena, &candidate);
        search->length_credit -= offer(search, round, candidate, is_within_bounds, 3 * search->round_work);
    }
    return 0;
}

static bool make_from_any_pattern(Fuzzer *fuzzer, size_t most_scalars, Arena *arena, FuzzCandidate *candidate) {
    if (mutator_chance(&fuzzer->mutator, RUNS_PERCENT))
        return candidate_of_runs(fuzzer, most_scalars, arena, candidate);
    return candidate_from_pattern(fuzzer, mutator_magnitude(&fuzzer->mutator, most_scalars), arena, candidate);
}

/* Half of the work goes to short inputs, which is most of the tries. */
static void plan_blind(WrongAnswerSearch *search, Round *round, Work work,
                       bool make(Fuzzer *, size_t, Arena *, FuzzCandidate *)) {
    Fuzzer *fuzzer = &search->fuzzer;
    size_t affordable = cost_affordable_scalars(&fuzzer->cost, search->round_work / 12);
    for (Work left = work; left > 0;) {
        FuzzCandidate candidate = {0};
        size_t most = left > work / 2 && affordable > SHORT_SCALARS ? SHORT_SCALARS : affordable;
        bool is_within_bounds = make(fuzzer, most, &round->arena, &candidate);
        left -= offer(search, round, candidate, is_within_bounds, search->round_work / 4);
    }
}

static double weight_of(const WrongAnswerSearch *search, const Goal *goal, bool are_clues) {
    static const double CLUE_WEIGHTS[CLUE_COUNT] = {
        [CLUE_NARROW_TYPE] = 2, [CLUE_SPECIAL_VALUE] = 3, [CLUE_UNTAKEN_BRANCH] = 6, [CLUE_RARE_BRANCH] = 6};
    bool is_reached = goal->hit_count > 0;
    if (are_clues) {
        Clue clue = clue_of(&search->fuzzer, goal);
        /* Of a chain of conditions, the one that was passed last leads furthest. */
        return CLUE_WEIGHTS[clue] / (clue == CLUE_RARE_BRANCH ? 1 + search->goals.rare_depth - goal->rare_depth : 1);
    }
    if (goal->site && goal->site->first.kind == COMPARED_LIMIT)
        return goal->outcome == OUTCOME_LESS ? WEIGHT_BOUNDARY : 0;
    if (!is_reached && goal_is_one_sided(goal) && clue_of(&search->fuzzer, goal) != CLUE_NONE)
        return WEIGHT_ONE_SIDED;
    if (is_reached && goal->seed_hits * UNCOMMON_SHARE < search->goals.seed_count)
        return WEIGHT_UNCOMMON;
    bool is_open =
        goal->outcome == OUTCOME_EQUAL ? !is_reached || goal->miss_count > 0 : !is_reached && goal_is_one_sided(goal);
    return is_open ? WEIGHT_BOUNDARY : 0;
}

/* Each goal gets its share as credit, and may run into debt by one input. Gives the work that no goal wanted. */
static Work plan_goals(WrongAnswerSearch *search, Round *round, Work work, bool are_clues) {
    Fuzzer *fuzzer = &search->fuzzer;
    Goals *goals = &search->goals;
    Work most = are_clues ? 2 * search->round_work : search->round_work / 8;
    double total = 0, *weights = ARENA_NEW(&round->arena, double, goals->count);
    for (size_t i = 0; i < goals->count; i++)
        total += weights[i] = weight_of(search, goals->all[i], are_clues);
    SizeAllowance allowance = {
        cost_affordable_scalars(&fuzzer->cost, search->round_work / 128), cost_affordable_scalars(&fuzzer->cost, most),
        cost_affordable_scalars(&fuzzer->cost, search->reserve),
        (size_t)(most / cost_of_trace(&fuzzer->cost, (InputSize){1000, 1000}, 1000 * LINEAR_STEPS) * 1000)};
    for (size_t i = 0; i < goals->count && total > 0; i++) {
        Goal *goal = goals->all[i];
        goal->credit += (Work)ceil((double)work * weights[i] / total);
        while (goal->credit > 0 && weights[i] > 0) {
            FuzzCandidate candidate = {0};
            bool is_within_bounds = candidate_for_goal(fuzzer, goal, allowance, &round->arena, &candidate);
            offer(search, round, candidate, is_within_bounds, most);
        }
    }
    return total > 0 ? 0 : work;
}

static void plan_corrections(WrongAnswerSearch *search, Round *round) {
    for (size_t i = 0; i < search->correction_count; i++) {
        FuzzCandidate candidate = search->corrections[i];
        bool is_within_bounds = candidate_adjust(&search->fuzzer, &round->arena, &candidate);
        offer(search, round, candidate, is_within_bounds, search->round_work * (search->clues_paid > 0 ? 4 : 1) / 2);
    }
    arena_free(&search->corrections_arena);
    search->corrections = NULL;
    search->correction_count = 0;
}

void plan_round(WrongAnswerSearch *search, Round *round) {
    Work work = lesser(search->round_work, search->fuzzer.work_left);
    plan_corrections(search, round);
    if (search->clues_paid > 0) {
        Work for_clues = work * CLUE_PERCENT / 100, for_lengths = work * LENGTH_PERCENT / 100;
        work -= for_clues + for_lengths;
        work += plan_lengths(search, round, for_lengths);
        work += plan_goals(search, round, for_clues, true);
    }
    size_t between_large = search->clues_paid == 0               ? ROUNDS
                           : search->fuzzer.subject->is_thorough ? ROUNDS / 4
                                                                 : ROUNDS / 2;
    if (search->round_number++ % between_large == 0 && search->fuzzer.work_left > 2 * search->round_work)
        plan_large_patterns(search, round, search->round_work);
    Work unwanted = plan_goals(search, round, work * (100 - PATTERN_PERCENT - DONOR_PERCENT) / 100, false);
    plan_blind(search, round, work * PATTERN_PERCENT / 100, make_from_any_pattern);
    plan_blind(search, round, work * DONOR_PERCENT / 100 + unwanted + 1, candidate_from_donor);
}
