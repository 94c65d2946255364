/* The search for wrong answers. It goes in rounds: make candidates for each goal, trace them in one process, learn
 * from the traces. Every solution gets the same small budget, and more is spent only on clues (clues.h). */
#include "analysis/fuzz/clues.h"
#include "analysis/fuzz/planning.h"

#include <math.h>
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
    THOROUGH_ROUNDS = 60,
    MOST_ROUNDS = 600,
    CLUE_ROUNDS = 75,
    MOST_CLUE_WORK_PER_MS = 50 * 1000, /* of the time limit, so that the time for analysis lasts */
    LEAST_ROUND_WORTH = 9,
    THOROUGH_CLUE_FACTOR = 6,
};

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
            charge_candidate(search, candidate,
                             cost_of_trace(&search->fuzzer.cost, candidate->made.size, 0) - candidate->expected_work);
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
    TracedInput observation = {candidate->made, trace, answer_class(&search->classes, trace->answer),
                               .is_linear = !trace->was_stopped && size.scalars > SHORT_SCALARS &&
                                            trace->steps - cost->fixed_steps <= LINEAR_STEPS * (int64_t)size.scalars};
    observation.is_on_edge = parent && parent->answer_class != observation.answer_class;
    if (!trace->was_stopped)
        cost_learn(cost, size.size, trace->steps);
    double steps =
        trace->was_stopped ? fmax((double)trace->steps, cost_expected_steps(cost, size.size)) : (double)trace->steps;
    Work work = cost_of_trace(cost, size, (double)trace->steps) + cost_of_check(cost, size, steps, !trace->answer.data);
    charge_candidate(search, candidate, work - candidate->expected_work);
    goals_observe(&search->goals, &observation);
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
        most_work += 2 * candidates[i].expected_work;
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
                            candidates[i].expected_work);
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
    goals_end_round(&search->goals);
    bool is_due = has_died || search->clues_paid > 0 || search->unchecked.work > BASE_WORK;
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
    search->budget = lesser(search->budget, (Work)(fuzzer->subject->limits.cpu_ms * MOST_CLUE_WORK_PER_MS));
    search->budget *= is_thorough ? THOROUGH_CLUE_FACTOR : 1;
}

/* Once the work is used up, adds what new clues are worth. */
static bool has_work(WrongAnswerSearch *search) {
    Fuzzer *fuzzer = &search->fuzzer;
    int worth = fuzzer->work_left > 0 ? 0 : clues_worth(fuzzer, &search->goals);
    if (worth > search->clues_paid) {
        fuzzer->work_left = search->budget * (worth - search->clues_paid);
        search->round_work = search->budget * (worth + LEAST_ROUND_WORTH) / CLUE_ROUNDS;
        search->clues_paid = worth;
        clues_extend_dictionary(fuzzer, &search->goals);
    }
    return !search->found && !fuzzer->is_out_of_time && fuzzer->work_left > 0;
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
            plan_round(search, &round);
        bool ran = plan_scaled_down(search, &round, error) && run_round(search, &round, error);
        arena_free(&round.arena);
        if (!ran)
            return false;
    }
    return search->found || check_queue_flush(&search->unchecked, fuzzer, &search->found, error);
}

bool fuzz_for_wrong_answers(const FuzzSubject *subject, Shortfall *shortfall, Error *error) {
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
