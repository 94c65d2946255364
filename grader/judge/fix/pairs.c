/* Pairs of edits: those that belong together, and those around an edit that helped. */
#include "judge/fix/search.h"

#include <stdlib.h>
#include <string.h>

enum {
    PAIR_BASES = 16,
    CHEAPEST_PAIRED = 110,
    MOST_TWINS = 6000,
    MOST_CHEAP_PAIR_COST = 2 * COST_SMALL,
    MOST_PAIR_COST = COST_SMALL + COST_MEDIUM,
    MOST_TWIN_COST = COST_MEDIUM + COST_LARGE,
};

static int by_gain(const void *left, const void *right) {
    const FixCandidate *a = left, *b = right;
    return a->gain != b->gain ? b->gain - a->gain : (int)a->variants[0] - (int)b->variants[0];
}

/* The singles that helped most, with at most two that behave alike. */
static FixCandidates choose_bases(const RoundSearch *state, Arena *arena) {
    FixCandidates gaining = {0}, bases = {0};
    for (size_t i = 0; i < state->singles.count; i++)
        if (state->singles.items[i].has_gained)
            *ARENA_PUSH(arena, gaining.items, gaining.count) = state->singles.items[i];
    if (gaining.count > 0)
        qsort(gaining.items, gaining.count, sizeof *gaining.items, by_gain);
    for (size_t i = 0; i < gaining.count && bases.count < PAIR_BASES; i++) {
        size_t alike = 0;
        for (size_t k = 0; k < bases.count; k++)
            alike += bases.items[k].behaviour == gaining.items[i].behaviour;
        if (alike < 2)
            *ARENA_PUSH(arena, bases.items, bases.count) = gaining.items[i];
    }
    return bases;
}

static void add_pair(const RoundSearch *state, const FixCandidate *first, const FixCandidate *second, int most_cost,
                     Arena *arena, FixCandidates *pairs) {
    const Repair *a = repair_of(state, first, 0), *b = repair_of(state, second, 0);
    if (a->site != b->site && a->cost + b->cost <= most_cost)
        *ARENA_PUSH(arena, pairs->items, pairs->count) =
            (FixCandidate){.variants = {first->variants[0], second->variants[0]}};
}

/* The same change twice, the two changes of a swap, or a statement that moves. */
static bool are_twins(const Repair *a, const Repair *b) {
    if (a->moved && b->moved)
        return (a->variant[0] == ';') != (b->variant[0] == ';') && strcmp(a->moved, b->moved) == 0;
    if (a->edit.kind != b->edit.kind || a->edit.before.size == 0)
        return a->edit.kind == b->edit.kind && a->cost <= COST_SMALL && b->cost <= COST_SMALL;
    return (strcmp(a->edit.after, b->edit.after) == 0 && bytes_equal(a->edit.before, b->edit.before)) ||
           (bytes_equal(a->edit.before, bytes_of(b->edit.after)) &&
            bytes_equal(b->edit.before, bytes_of(a->edit.after)));
}

bool try_related_pairs(RoundSearch *state, size_t first, Error *error) {
    if (search_is_over(state->search) || !state->round.failing)
        return true;
    SCOPED_ARENA scratch = {0};
    const FixCandidate *singles = state->singles.items;
    FixCandidates pairs = {0};
    for (size_t k = first, twins = 0; k < state->singles.count && twins < MOST_TWINS; k++) {
        for (size_t i = 0; i < k; i++) {
            bool is_twin = are_twins(repair_of(state, &singles[i], 0), repair_of(state, &singles[k], 0));
            if (is_twin || k < CHEAPEST_PAIRED)
                add_pair(state, &singles[i], &singles[k], is_twin ? MOST_TWIN_COST : MOST_CHEAP_PAIR_COST, &scratch,
                         &pairs);
            twins += is_twin;
        }
    }
    search_allow_share(state->search, 6);
    return candidates_screen(state->search, &state->round, pairs, state->round.failing, false, error) &&
           confirm_survivors(state, pairs, error);
}

static bool try_pairs_around(RoundSearch *state, FixCandidates bases, Error *error) {
    SCOPED_ARENA scratch = {0};
    FixCandidates survivors = {0};
    search_allow_share(state->search, 2);
    for (const FixCandidate *base = bases.items;
         base < bases.items + bases.count && state->search->work_left > state->search->work_reserved; base++) {
        SCOPED_ARENA own = {0};
        FixCandidates pairs = {0};
        for (size_t i = 0; i < state->singles.count && base->failed; i++)
            add_pair(state, base, &state->singles.items[i], MOST_PAIR_COST, &own, &pairs);
        if (!candidates_screen(state->search, &state->round, pairs, base->failed, false, error))
            return false;
        keep_passing(&scratch, pairs, &survivors);
    }
    return confirm_survivors(state, survivors, error);
}

bool try_pairs(RoundSearch *state, Error *error) {
    SCOPED_ARENA scratch = {0};
    FixCandidates bases = choose_bases(state, &scratch);
    for (size_t i = 0; i < bases.count && i < SECOND_ROUNDS; i++) {
        Source edited;
        if (bases.items[i].failed &&
            apply_repairs(repair_of(state, &bases.items[i], 0), NULL, state->search->arena, &edited))
            note_partial(state, (PartialFix){edited, bases.items[i].gain, NULL, false});
    }
    return search_is_over(state->search) || !state->round.failing || try_pairs_around(state, bases, error);
}
