/* The search for wrong answers. It goes in rounds: make candidates for each goal, trace them in one process, learn
 * from the traces. Every solution gets the same small budget. More is spent only on evidence: a branch that no seed
 * took earns a bonus for the inputs around it, which a right solution seldom does. */
#include "analysis/fuzz/candidates.h"
#include "analysis/fuzz/checking.h"

#include <math.h>
#include <sodium/crypto_shorthash.h>
#include <stdlib.h>

enum {
    BASE_WORK = 28 * 1000 * 1000,
    WORK_PER_TEST_SCALAR = 3, /* a problem with huge tests can afford a few huge inputs */
    MOST_WORK_FOR_TESTS = 3 * BASE_WORK,
    LEAST_CALLS = 200, /* are paid for even if each has a large fixed cost */
    RESERVE_FACTOR = 20,
    THOROUGH_RESERVE_FACTOR = 3,
    STEP_ALLOWANCE = 100 * 1000,
    THOROUGH_STEP_ALLOWANCE = 1000 * 1000,
    DEEP_FACTOR = 16,
    ROUNDS = 8,
    THOROUGH_ROUNDS = 60,
    MOST_ROUNDS = 600,
    BONUS_CALLS = 60,
    OVERDRAFTS = 4,
    THOROUGH_OVERDRAFTS = 40,
    SMALL_SEED_SCALARS = 64,
    SHORT_SCALARS = 32,
    BONUS_BUDGETS = 4,
    TRIED_SLOTS = 1 << 14,
    MOST_LENGTHS = 4,
    LENGTH_TRIES = 100,
    MOST_LENGTH_WORK = 80 * 1000 * 1000, /* for one length in one round, which bounds its memory */
    LAST_LENGTH_ROUND = 8,
    FULL_SIZE = 1 << 21,
};

/* Shares of a round. */
enum { PATTERN_PERCENT = 30, DONOR_PERCENT = 20 };
enum { WEIGHT_BOUNDARY = 1, WEIGHT_UNCOMMON = 3, WEIGHT_ONE_SIDED = 12, UNCOMMON_SHARE = 8 };

typedef struct {
    Fuzzer fuzzer;
    Goals goals;
    AnswerClasses classes;
    CheckQueue unchecked;
    Work budget;
    Work round_work;
    Work reserve; /* from which bonuses and overdrafts come */
    Work bonus;
    FuzzCandidate *corrections; /* for the next round, in `corrections_arena` */
    size_t correction_count;
    Arena corrections_arena;
    uint32_t *tried; /* hashes of recent inputs */
    bool found;
} WrongAnswerSearch;

typedef struct {
    Arena arena;
    FuzzCandidate *candidates;
    size_t count;
} Round;

static Work lesser(Work left, Work right) { return left < right ? left : right; }

static Work *purse_of(WrongAnswerSearch *search, const FuzzCandidate *candidate) {
    if (candidate->is_from_reserve)
        return &search->reserve;
    return candidate->goal && candidate->goal->is_rare ? &search->bonus : &search->fuzzer.work_left;
}

static void charge(WrongAnswerSearch *search, const FuzzCandidate *candidate, Work work) {
    *purse_of(search, candidate) -= work;
    if (candidate->goal && !candidate->is_from_reserve)
        candidate->goal->credit -= work;
}

/* A trace that will be cut off is worth its cost only to a goal, and a long one only to a promising goal. */
static int64_t step_limit_for(const WrongAnswerSearch *search, const FuzzCandidate *candidate) {
    const CostModel *cost = &search->fuzzer.cost;
    double steps = cost_expected_steps(cost, candidate->made.size.size), usual = (double)cost->step_limit;
    if (!candidate->goal)
        return steps < usual / 4 + (double)cost->fixed_steps ? cost->step_limit : 0;
    bool is_promising = candidate->is_well_aimed || candidate->goal->is_rare;
    int64_t deep = DEEP_FACTOR * cost->step_limit;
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
static bool overdraw(const WrongAnswerSearch *search, const FuzzCandidate *candidate) {
    int most = search->fuzzer.subject->is_thorough ? THOROUGH_OVERDRAFTS : OVERDRAFTS;
    bool is_allowed = candidate->price <= search->reserve &&
                      candidate->goal->overdrafts < (candidate->adjustment.corrections > 0 ? 3 * most : most);
    candidate->goal->overdrafts += is_allowed;
    return is_allowed;
}

/* Adds it to the round if it is new, is within the bounds and costs at most `most`. Gives what it was charged. */
static Work offer(WrongAnswerSearch *search, Round *round, FuzzCandidate candidate, bool is_within_bounds, Work most) {
    const CostModel *cost = &search->fuzzer.cost;
    InputSize size = candidate.made.size;
    bool is_usable = is_within_bounds && is_new(search, candidate.made.input);
    candidate.step_limit = step_limit_for(search, &candidate);
    candidate.price = cost_expected(cost, size, candidate.step_limit);
    if (candidate.is_well_aimed)
        candidate.is_from_reserve = is_usable && candidate.price > most && overdraw(search, &candidate);
    bool has_overdrawn = candidate.is_well_aimed && candidate.is_from_reserve;
    if (!is_usable || (candidate.price > most && !has_overdrawn)) {
        Work wasted = cost_of_trace(cost, size, 0) / 2;
        charge(search, &candidate, wasted);
        return wasted;
    }
    charge(search, &candidate, candidate.price);
    candidate.number = round->count;
    *ARENA_PUSH(&round->arena, round->candidates, round->count) = candidate;
    return candidate.price;
}

/* Planning a round. */

static void plan_seeds(WrongAnswerSearch *search, Round *round, bool are_small) {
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

/* Inputs that no table can hold, up to the bounds. */
static void plan_large_patterns(WrongAnswerSearch *search, Round *round, Work work) {
    Fuzzer *fuzzer = &search->fuzzer;
    for (Work left = work; left > work / 4;) {
        FuzzCandidate candidate = {0};
        size_t size = FULL_SIZE;
        while (size > 1 && cost_expected(&fuzzer->cost, (InputSize){size, size}, 0) > left)
            size -= size / 8 + 1;
        bool is_within_bounds = candidate_from_pattern(fuzzer, size, &round->arena, &candidate);
        left -= offer(search, round, candidate, is_within_bounds, 2 * left + PROCESS_WORK);
    }
}

/* A block size or a narrow counter may show in no comparison. So the source's numbers are tried as lengths. */
static void plan_lengths(WrongAnswerSearch *search, Round *round) {
    Fuzzer *fuzzer = &search->fuzzer;
    const Signature *signature = fuzzer->mutator.signature;
    const Dictionary *dictionary = &fuzzer->mutator.dictionary;
    int64_t longest = 0;
    for (size_t i = 0; i < signature->parameter_count; i++)
        if (type_is_sequence(signature->parameters[i].type) && signature->parameters[i].lengths[0].max > longest)
            longest = signature->parameters[i].lengths[0].max;
    for (size_t i = 0, tried = 0; i < dictionary->number_count && tried < MOST_LENGTHS; i++) {
        if (dictionary->numbers[i] < SHORT_SCALARS || dictionary->numbers[i] >= longest)
            continue;
        size_t length = (size_t)dictionary->numbers[i];
        Work price = cost_expected(&fuzzer->cost, (InputSize){length, length}, 0);
        Work work = lesser(search->reserve / 16, LENGTH_TRIES * price * (fuzzer->subject->is_thorough ? 4 : 1));
        tried++;
        for (Work left = lesser(work, MOST_LENGTH_WORK); left > 0 && price < work;) {
            FuzzCandidate candidate = {.is_from_reserve = true};
            bool is_within_bounds = candidate_at_length(fuzzer, length, &round->arena, &candidate);
            left -= offer(search, round, candidate, is_within_bounds, work);
        }
    }
}

/* Half of the work goes to short inputs, which is most of the tries. */
static void plan_blind(WrongAnswerSearch *search, Round *round, Work work, bool from_patterns) {
    Fuzzer *fuzzer = &search->fuzzer;
    size_t affordable = cost_affordable_scalars(&fuzzer->cost, search->round_work / 12);
    for (Work left = work; left > 0;) {
        FuzzCandidate candidate = {0};
        size_t most = left > work / 2 && affordable > SHORT_SCALARS ? SHORT_SCALARS : affordable;
        bool is_within_bounds =
            from_patterns
                ? candidate_from_pattern(fuzzer, mutator_magnitude(&fuzzer->mutator, most), &round->arena, &candidate)
                : candidate_from_donor(fuzzer, most, &round->arena, &candidate);
        left -= offer(search, round, candidate, is_within_bounds, search->round_work / 4);
    }
}

static double weight_of(const Goals *goals, const Goal *goal) {
    bool is_reached = goal->hit_count > 0;
    double weight = 0;
    if (is_reached ? goal->is_rare : goal_is_one_sided(goal))
        weight = WEIGHT_ONE_SIDED;
    else if (is_reached && goal->seed_hits * UNCOMMON_SHARE < goals->seed_count)
        weight = WEIGHT_UNCOMMON;
    else if (goal->outcome == OUTCOME_EQUAL && (!is_reached || goal->miss_count > 0))
        weight = WEIGHT_BOUNDARY;
    return goal->is_rare ? weight / (1 + goal->rounds) : weight;
}

/* Each goal gets its share as credit, and may run into debt by one input. Gives the work that no goal wanted. */
static Work plan_goals(WrongAnswerSearch *search, Round *round, Work work, bool are_rare) {
    Fuzzer *fuzzer = &search->fuzzer;
    Goals *goals = &search->goals;
    Work most = are_rare ? search->bonus / 4 + search->round_work : search->round_work / 8;
    double total = 0;
    for (size_t i = 0; i < goals->count; i++)
        total += goals->all[i]->is_rare == are_rare ? weight_of(goals, goals->all[i]) : 0;
    SizeAllowance allowance = {cost_affordable_scalars(&fuzzer->cost, search->round_work / 64),
                               cost_affordable_scalars(&fuzzer->cost, most),
                               cost_affordable_scalars(&fuzzer->cost, search->reserve)};
    for (size_t i = 0; i < goals->count && total > 0; i++) {
        Goal *goal = goals->all[i];
        if (goal->is_rare != are_rare)
            continue;
        goal->credit += (Work)ceil((double)work * weight_of(goals, goal) / total);
        goal->rounds++;
        while (goal->credit > 0 && (!are_rare || search->bonus > 0)) {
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
        offer(search, round, candidate, is_within_bounds,
              candidate.goal->is_rare ? search->bonus / 2 : search->round_work / 2);
    }
    arena_free(&search->corrections_arena);
    search->corrections = NULL;
    search->correction_count = 0;
}

static void plan_round(WrongAnswerSearch *search, Round *round, int number) {
    Work work = lesser(search->round_work, search->fuzzer.work_left);
    plan_corrections(search, round);
    if (search->bonus > 0) {
        Work share = lesser(search->bonus, search->bonus / 6 + search->round_work);
        search->bonus -= plan_goals(search, round, share, true);
    }
    if (work <= 0)
        return;
    if (number % ROUNDS == 0 && search->fuzzer.work_left > 2 * search->round_work)
        plan_large_patterns(search, round, search->round_work);
    if (number % 3 == 1 && number < LAST_LENGTH_ROUND * (search->fuzzer.subject->is_thorough ? 3 : 1))
        plan_lengths(search, round);
    Work unwanted = plan_goals(search, round, work * (100 - PATTERN_PERCENT - DONOR_PERCENT) / 100, false);
    plan_blind(search, round, work * PATTERN_PERCENT / 100, true);
    plan_blind(search, round, work * DONOR_PERCENT / 100 + unwanted + 1, false);
}

/* Running a round. */

static int by_size(const void *left, const void *right) {
    const FuzzCandidate *a = left, *b = right;
    if (a->step_limit != b->step_limit)
        return a->step_limit < b->step_limit ? -1 : 1;
    if (a->made.size.size != b->made.size.size)
        return a->made.size.size < b->made.size.size ? -1 : 1;
    return a->number < b->number ? -1 : 1;
}

/* Leaves the valid ones, by their step limits and then by size. */
static bool keep_valid(WrongAnswerSearch *search, Round *round, Error *error) {
    Bytes *inputs = ARENA_NEW(&round->arena, Bytes, round->count);
    const char **faults;
    size_t kept = 0;
    for (size_t i = 0; i < round->count; i++)
        inputs[i] = round->candidates[i].made.input;
    if (!fuzzer_validate(&search->fuzzer, inputs, round->count, &round->arena, &faults, error))
        return false;
    for (size_t i = 0; i < round->count; i++) {
        FuzzCandidate *candidate = &round->candidates[i];
        if (faults[i])
            charge(search, candidate, cost_of_trace(&search->fuzzer.cost, candidate->made.size, 0) - candidate->price);
        else
            round->candidates[kept++] = *candidate;
    }
    round->count = kept;
    if (kept > 0)
        qsort(round->candidates, kept, sizeof *round->candidates, by_size);
    return true;
}

static void learn(WrongAnswerSearch *search, FuzzCandidate *candidate, const Trace *trace) {
    CostModel *cost = &search->fuzzer.cost;
    InputSize size = candidate->made.size;
    const CorpusEntry *parent = candidate->parent;
    TracedInput observation = {candidate->made, trace, answer_class(&search->classes, trace->answer), false};
    observation.is_on_edge = parent && parent->answer_class != observation.answer_class;
    if (!trace->was_stopped)
        cost_learn(cost, size.size, trace->steps);
    double steps =
        trace->was_stopped ? fmax((double)trace->steps, cost_expected_steps(cost, size.size)) : (double)trace->steps;
    Work work = cost_of_trace(cost, size, (double)trace->steps) + cost_of_check(cost, size, steps, !trace->answer.data);
    charge(search, candidate, work - candidate->price);
    if (goals_observe(&search->goals, &observation)) {
        Work earned = lesser(search->reserve, BONUS_BUDGETS * search->budget + BONUS_CALLS * work);
        search->reserve -= earned;
        search->bonus += earned;
    }
    if (candidate_learn(candidate, trace))
        *ARENA_PUSH(&search->corrections_arena, search->corrections, search->correction_count) = *candidate;
}

static void learn_answer_classes(WrongAnswerSearch *search, const TracedCall *calls, size_t count, Arena *scratch) {
    Bytes *answers = ARENA_NEW(scratch, Bytes, count);
    for (size_t i = 0; i < count; i++)
        answers[i] = calls[i].trace ? calls[i].trace->answer : (Bytes){0};
    search->classes = answer_classes_of(answers, count, &search->fuzzer.arena);
}

/* They have one step limit. */
static bool try_candidates(WrongAnswerSearch *search, FuzzCandidate *candidates, size_t count, bool *has_died,
                           Error *error) {
    SCOPED_ARENA scratch = {0};
    FuzzInput *inputs = ARENA_NEW(&scratch, FuzzInput, count);
    TracedCall *calls = NULL;
    Work most_work = search->round_work;
    for (size_t i = 0; i < count; i++) {
        inputs[i] = candidates[i].made;
        most_work += 2 * candidates[i].price;
    }
    if (candidates->step_limit > 0 &&
        !fuzzer_trace(&search->fuzzer, inputs, count, candidates->step_limit, most_work, &scratch, &calls, error))
        return false;
    if (calls && search->goals.seed_count == 0)
        learn_answer_classes(search, calls, count, &scratch);
    for (size_t i = 0; i < count; i++) {
        const Trace *trace = calls ? calls[i].trace : NULL;
        if (trace)
            learn(search, &candidates[i], trace);
        if (trace || !calls || calls[i].has_died)
            check_queue_add(&search->unchecked, (UncheckedInput){inputs[i].input, trace ? trace->answer : (Bytes){0}},
                            candidates[i].price);
        *has_died |= calls && calls[i].has_died;
    }
    return true;
}

static bool run_round(WrongAnswerSearch *search, Round *round, Error *error) {
    bool has_died = false;
    if (!keep_valid(search, round, error))
        return false;
    for (size_t start = 0, end = 0; start < round->count; start = end) {
        while (end < round->count && round->candidates[end].step_limit == round->candidates[start].step_limit)
            end++;
        if (!try_candidates(search, round->candidates + start, end - start, &has_died, error))
            return false;
    }
    bool is_due = has_died || search->bonus > 0 || search->unchecked.work > BASE_WORK;
    return !is_due || check_queue_flush(&search->unchecked, &search->fuzzer, &search->found, error);
}

static void set_budget(WrongAnswerSearch *search) {
    Fuzzer *fuzzer = &search->fuzzer;
    bool is_thorough = fuzzer->subject->is_thorough;
    size_t count;
    const TestCase *tests = suite_tests(fuzzer->subject->suite, &count);
    Work for_tests = 0, for_calls = LEAST_CALLS * cost_expected(&fuzzer->cost, (InputSize){0}, fuzzer->cost.step_limit);
    for (size_t i = 0; i < count && fuzzer->cost.least_power > 0; i++)
        for_tests += WORK_PER_TEST_SCALAR * (Work)tests[i].size;
    search->budget = BASE_WORK + lesser(for_tests, MOST_WORK_FOR_TESTS) + lesser(for_calls, 10 * BASE_WORK);
    fuzzer->work_left = search->budget * (is_thorough ? THOROUGH_WORK_FACTOR : 1);
    search->reserve = fuzzer->work_left * (is_thorough ? THOROUGH_RESERVE_FACTOR : RESERVE_FACTOR);
    search->round_work = fuzzer->work_left / (is_thorough ? THOROUGH_ROUNDS : ROUNDS + 4);
    search->budget *= is_thorough ? 5 : 1;
}

static bool has_work(const WrongAnswerSearch *search) {
    return !search->found && !search->fuzzer.shortfall && (search->fuzzer.work_left > 0 || search->bonus > 0);
}

static bool run_search(WrongAnswerSearch *search, Error *error) {
    Fuzzer *fuzzer = &search->fuzzer;
    if (!fuzzer_calibrate(fuzzer, fuzzer->subject->is_thorough ? THOROUGH_STEP_ALLOWANCE : STEP_ALLOWANCE, error))
        return false;
    set_budget(search);
    search->tried = ARENA_NEW(&fuzzer->arena, uint32_t, TRIED_SLOTS);
    /* The small seeds show what the larger ones will cost. */
    for (int number = -2; number < MOST_ROUNDS && has_work(search); number++) {
        Round round = {0};
        search->goals.is_seeding = number < 0;
        if (number < 0)
            plan_seeds(search, &round, number == -2);
        else
            plan_round(search, &round, number);
        bool ran = run_round(search, &round, error);
        arena_free(&round.arena);
        if (!ran)
            return false;
    }
    return search->found || check_queue_flush(&search->unchecked, fuzzer, &search->found, error);
}

bool fuzz_for_wrong_answers(const FuzzSubject *subject, const char **shortfall, Error *error) {
    WrongAnswerSearch search = {0};
    bool searched = fuzzer_open(subject, "wrong answers", &search.fuzzer, error);
    search.goals = goals_start((Random){random_next(&search.fuzzer.mutator.random)});
    searched = fuzzer_conclude(&search.fuzzer, searched && run_search(&search, error), shortfall, error);
    arena_free(&search.corrections_arena);
    arena_free(&search.unchecked.arena);
    arena_free(&search.goals.arena);
    fuzzer_close(&search.fuzzer);
    return searched;
}
