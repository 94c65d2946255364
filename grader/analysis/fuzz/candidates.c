#include "analysis/fuzz/candidates.h"

#include "mutation/adjust.h"
#include "mutation/havoc.h"
#include "mutation/resize.h"

#include <math.h>

enum { MOST_CORRECTIONS = 3, DONOR_TRIES = 4, SHORT_DONOR_TRIES = 6, PROBE_AMOUNT = 24 };

static void change_a_little(Mutator *mutator) {
    do
        havoc_change(mutator);
    while (mutator_chance(mutator, 40));
}

bool candidate_from_pattern(Fuzzer *fuzzer, size_t size, Arena *arena, FuzzCandidate *candidate) {
    SCOPED_ARENA scratch = {0};
    Mutator *mutator = &fuzzer->mutator;
    Pattern pattern = pattern_draw(&mutator->random);
    if (mutator_chance(mutator, 30))
        return fuzzer_expand(fuzzer, &pattern, size, arena, &candidate->made);
    fuzzer_begin_input(fuzzer, size, &scratch);
    pattern_expand(&pattern, size, mutator);
    bool has_cycles = mutator_chance(mutator, 70);
    if (has_cycles)
        havoc_repeat_cycles(mutator);
    /* This alone makes it an input that nobody could have foreseen. */
    if (!has_cycles || mutator_chance(mutator, 50))
        havoc_change_scalar(mutator);
    return fuzzer_finish_input(fuzzer, arena, &candidate->made);
}

static bool change_fresh_pattern(Fuzzer *fuzzer, size_t size, size_t pattern_size, void change(Mutator *), Arena *arena,
                                 FuzzCandidate *candidate) {
    SCOPED_ARENA scratch = {0};
    Pattern pattern = pattern_draw(&fuzzer->mutator.random);
    fuzzer_begin_input(fuzzer, size, &scratch);
    pattern_expand(&pattern, pattern_size, &fuzzer->mutator);
    change(&fuzzer->mutator);
    return fuzzer_finish_input(fuzzer, arena, &candidate->made);
}

bool candidate_of_runs(Fuzzer *fuzzer, size_t size, Arena *arena, FuzzCandidate *candidate) {
    return change_fresh_pattern(fuzzer, size, 1, havoc_lay_runs, arena, candidate);
}

bool candidate_at_extremes(Fuzzer *fuzzer, size_t size, Arena *arena, FuzzCandidate *candidate) {
    return change_fresh_pattern(fuzzer, size, size, havoc_fill_extremes, arena, candidate);
}

bool candidate_at_length(Fuzzer *fuzzer, size_t length, Arena *arena, FuzzCandidate *candidate) {
    SCOPED_ARENA scratch = {0};
    Mutator *mutator = &fuzzer->mutator;
    size_t donor = mutator_index(mutator, mutator->donor_count);
    for (size_t tries = mutator_index(mutator, SHORT_DONOR_TRIES); tries > 0; tries--) {
        size_t other = mutator_index(mutator, mutator->donor_count);
        donor = fuzzer->donor_sizes[other].size < fuzzer->donor_sizes[donor].size ? other : donor;
    }
    fuzzer_begin_input(fuzzer, 3 * length, &scratch);
    mutator->arguments = mutator_decode(mutator, mutator->donors[donor]);
    size_t times = mutator_chance(mutator, 75) ? 1 : 2;
    Axis axis;
    if (axis_pick(mutator, mutator_index(mutator, mutator->signature->parameter_count), &axis)) {
        int64_t past = mutator_pick(mutator, 0, mutator_chance(mutator, 60) ? 1 : (int64_t)axis.length + 2);
        axis_resize(mutator, &axis, (WideInteger)(times * length) + past);
    }
    if (mutator_chance(mutator, 40))
        havoc_repeat_cycles(mutator);
    while (mutator_chance(mutator, 45))
        havoc_change_scalar(mutator);
    return fuzzer_finish_input(fuzzer, arena, &candidate->made);
}

bool candidate_from_donor(Fuzzer *fuzzer, size_t most_scalars, Arena *arena, FuzzCandidate *candidate) {
    SCOPED_ARENA scratch = {0};
    Mutator *mutator = &fuzzer->mutator;
    size_t donor = mutator_index(mutator, mutator->donor_count);
    for (int tries = 0; tries < DONOR_TRIES && fuzzer->donor_sizes[donor].scalars > most_scalars; tries++)
        donor = mutator_index(mutator, mutator->donor_count);
    fuzzer_begin_input(fuzzer, most_scalars, &scratch);
    mutator->arguments = mutator_decode(mutator, mutator->donors[donor]);
    change_a_little(mutator);
    return fuzzer_finish_input(fuzzer, arena, &candidate->made);
}

bool candidate_adjust(Fuzzer *fuzzer, Arena *arena, FuzzCandidate *candidate) {
    SCOPED_ARENA scratch = {0};
    Mutator *mutator = &fuzzer->mutator;
    const Adjustment *adjustment = &candidate->adjustment;
    Random kept = mutator->random;
    mutator->random = adjustment->random;
    const FuzzInput *parent = &candidate->parent->made;
    WideInteger size = (WideInteger)parent->pattern_size + adjustment->amount * (mutator_chance(mutator, 80) ? 1 : -1);
    bool is_within_bounds;
    candidate->made = (FuzzInput){0};
    /* A pattern keeps its shape at any size, which no change to its items would. */
    if (mutator_chance(mutator, 35) && parent->pattern && size > 0 && size <= (WideInteger)adjustment->most_scalars) {
        is_within_bounds = fuzzer_expand(fuzzer, parent->pattern, (size_t)size, arena, &candidate->made);
    } else {
        fuzzer_begin_input(fuzzer, adjustment->most_scalars, &scratch);
        mutator->arguments = mutator_decode(mutator, parent->input);
        mutator->focus = adjustment->focus;
        adjust_operand(mutator, adjustment->operand, adjustment->amount);
        is_within_bounds = fuzzer_finish_input(fuzzer, arena, &candidate->made);
    }
    mutator->random = kept;
    return is_within_bounds && !bytes_equal(candidate->made.input, parent->input);
}

static Adjustment aim(Mutator *mutator, const TracedComparison *comparison, Outcome outcome, size_t most_scalars) {
    bool moves_left = comparison->kind == COMPARED_VARIABLES && mutator_chance(mutator, 50);
    WideInteger gap = comparison_gap(comparison, outcome), amount = moves_left ? gap : -gap;
    size_t variation = mutator_index(mutator, 20);
    /* The operand may fall as the input rises, be a remainder, or have to go well past the other. */
    if (variation < 2)
        amount = -amount;
    else if (variation < 4)
        amount += mutator_constant(mutator);
    else if (variation < 8 && outcome != OUTCOME_EQUAL)
        amount += (amount < 0 ? -1 : 1) * (WideInteger)mutator_magnitude(mutator, 64);
    /* A small amount is a cheap way to learn which part of the input moves the operand; a correction does the rest. */
    bool is_past_any_length = amount > (WideInteger)most_scalars || amount < -(WideInteger)most_scalars;
    if (variation >= (is_past_any_length ? 12 : 15) && (amount > 4 * PROBE_AMOUNT || amount < -4 * PROBE_AMOUNT))
        amount = amount < 0 ? -PROBE_AMOUNT : PROBE_AMOUNT;
    return (Adjustment){.random = {random_next(&mutator->random)},
                        .most_scalars = most_scalars,
                        .site = comparison->site,
                        .outcome = outcome,
                        .focus = comparison->place,
                        .former_outcomes = comparison->outcomes,
                        .operand = moves_left ? comparison->left : comparison->right,
                        .gap = gap,
                        .amount = amount};
}

static bool is_much_closer(WideInteger gap, WideInteger closed) {
    return fabs((double)closed / (double)gap - 1) < 0.75;
}

bool candidate_learn(FuzzCandidate *candidate, const Trace *trace) {
    Adjustment *adjustment = &candidate->adjustment;
    const TracedComparison *comparison =
        adjustment->amount == 0 ? NULL : comparison_at(trace->comparisons, trace->comparison_count, adjustment->site);
    if (!comparison)
        return false;
    WideInteger closed = adjustment->gap - comparison_gap(comparison, adjustment->outcome);
    /* A marker is equal to itself on most inputs, which is not the equality that was aimed at. */
    bool has_worked = (comparison->outcomes & ~adjustment->former_outcomes) >> adjustment->outcome & 1 ||
                      comparison_gap(comparison, adjustment->outcome) == 0;
    Goal *goal = candidate->goal;
    if ((has_worked || is_much_closer(adjustment->gap, closed)) && goal->site &&
        goal->site->first.site == adjustment->site)
        goal->useful_draws = adjustment->random;
    if (has_worked || closed == 0 || adjustment->corrections == MOST_CORRECTIONS)
        return false;
    /* The secant method. Only a quotient that is not whole goes through a double, which would round it. */
    double ratio = (double)adjustment->amount / (double)closed, scaled = ratio * (double)adjustment->gap;
    if (fabs(scaled) > 0x1p64)
        return false;
    WideInteger amount =
        adjustment->amount % closed == 0 ? adjustment->amount / closed * adjustment->gap : (WideInteger)round(scaled);
    if (amount == 0 || amount == adjustment->amount)
        return false;
    adjustment->amount = amount;
    adjustment->corrections++;
    return true;
}

/* One of those that are there, or NULL. */
static const CorpusEntry *pick_entry(Mutator *mutator, const CorpusEntry *const *slots, size_t count) {
    const CorpusEntry *picked = NULL;
    for (size_t i = 0, seen = 0; i < count; i++)
        if (slots[i] && mutator_index(mutator, ++seen) == 0)
            picked = slots[i];
    return picked;
}

static bool change_parent(Fuzzer *fuzzer, size_t most_scalars, Arena *arena, FuzzCandidate *candidate) {
    SCOPED_ARENA scratch = {0};
    Mutator *mutator = &fuzzer->mutator;
    const FuzzInput *parent = &candidate->parent->made;
    if (parent->pattern && mutator_chance(mutator, 25)) {
        Pattern pattern = *parent->pattern;
        pattern_mutate(&pattern, mutator->signature, &mutator->random);
        return fuzzer_expand(fuzzer, &pattern, parent->pattern_size, arena, &candidate->made);
    }
    fuzzer_begin_input(fuzzer, parent->size.scalars + most_scalars, &scratch);
    mutator->arguments = mutator_decode(mutator, parent->input);
    const CorpusEntry *entry = candidate->parent;
    const ComparisonSite *site = candidate->goal->site;
    const TracedComparison *comparison =
        site ? comparison_at(entry->comparisons, entry->comparison_count, site->first.site) : NULL;
    mutator->focus = comparison ? comparison->place : 0;
    if (mutator_chance(mutator, 20))
        havoc_move_into_donor(mutator);
    else if (mutator_chance(mutator, 8))
        havoc_fill_extremes(mutator);
    else
        change_a_little(mutator);
    return fuzzer_finish_input(fuzzer, arena, &candidate->made) && !bytes_equal(candidate->made.input, parent->input);
}

static bool approach(Fuzzer *fuzzer, const Goal *goal, SizeAllowance allowance, Arena *arena,
                     FuzzCandidate *candidate) {
    Mutator *mutator = &fuzzer->mutator;
    const CorpusEntry *parent = candidate->parent;
    const TracedComparison *comparison =
        comparison_at(parent->comparisons, parent->comparison_count, goal->site->first.site);
    if (!comparison || mutator_chance(mutator, 25))
        return change_parent(fuzzer, allowance.ordinary, arena, candidate);
    candidate->is_well_aimed = goal->hit_count == 0 && goal_is_one_sided(goal) &&
                               (parent == goal->misses[MISS_NEAREST] || parent == goal->misses[MISS_NEAREST_SHORT]);
    if (parent->is_linear && allowance.linear > allowance.aimed)
        allowance.aimed = allowance.linear;
    candidate->adjustment =
        aim(mutator, comparison, goal->outcome, candidate->is_well_aimed ? allowance.from_reserve : allowance.aimed);
    if (goal->useful_draws.state != 0 && mutator_chance(mutator, 30))
        candidate->adjustment.random = goal->useful_draws;
    return candidate_adjust(fuzzer, arena, candidate);
}

/* A mistake in a rare branch often shows only when another comparison is on its edge too. */
static bool exploit(Fuzzer *fuzzer, SizeAllowance allowance, Arena *arena, FuzzCandidate *candidate) {
    Mutator *mutator = &fuzzer->mutator;
    const CorpusEntry *parent = candidate->parent;
    const TracedComparison *other = NULL;
    for (size_t i = 0, seen = 0; i < parent->comparison_count; i++)
        if (parent->comparisons[i].left != parent->comparisons[i].right && mutator_index(mutator, ++seen) == 0)
            other = &parent->comparisons[i];
    if (!other || mutator_chance(mutator, 70))
        return change_parent(fuzzer, allowance.ordinary, arena, candidate);
    Outcome outcome = mutator_chance(mutator, 50) ? OUTCOME_EQUAL : (Outcome)mutator_index(mutator, OUTCOME_COUNT);
    candidate->adjustment = aim(mutator, other, outcome, allowance.aimed);
    return candidate_adjust(fuzzer, arena, candidate);
}

bool candidate_for_goal(Fuzzer *fuzzer, Goal *goal, SizeAllowance allowance, Arena *arena, FuzzCandidate *candidate) {
    Mutator *mutator = &fuzzer->mutator;
    const CorpusEntry *hit = pick_entry(mutator, goal->hits, KEPT_HITS);
    const CorpusEntry *miss =
        pick_entry(mutator, goal->misses, mutator_chance(mutator, 40) ? MISS_RECENT : KEPT_MISSES);
    bool exploits = hit && (!miss || mutator_chance(mutator, 60));
    /* Now and then a change may make it much longer. */
    while (allowance.ordinary < allowance.aimed && mutator_chance(mutator, 20))
        allowance.ordinary *= 4;
    candidate->goal = goal;
    candidate->parent = exploits ? hit : miss;
    if (!candidate->parent)
        return false;
    return exploits ? exploit(fuzzer, allowance, arena, candidate)
                    : approach(fuzzer, goal, allowance, arena, candidate);
}
