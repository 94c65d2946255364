/* Judges the candidates that screening left. */
#include "judge/fix/search.h"

#include "analysis/edits/operands.h"

#include <stdlib.h>
#include <string.h>

enum { SANITIZED_AT_ONCE = 40 };

bool apply_repairs(const Repair *first, const Repair *second, Arena *arena, Source *edited) {
    const Edit *other = first->companion;
    if (second)
        other = &second->edit;
    bool is_swapped = other && (other->before.data < first->edit.before.data ||
                                (other->before.data == first->edit.before.data && other->before.size == 0));
    Edit edits[2] = {is_swapped ? *other : first->edit, is_swapped || !other ? first->edit : *other};
    if (other && edits[0].before.data + edits[0].before.size > edits[1].before.data)
        return false;
    *edited = edits_apply(edits, other ? 2 : 1, arena);
    return true;
}

const Repair *repair_of(const RoundSearch *state, const FixCandidate *candidate, size_t which) {
    bool is_absent = which > 0 && !candidate->variants[which];
    return is_absent ? NULL : &state->round.repairs.items[candidate->variants[which] - 1];
}

void note_partial(RoundSearch *state, PartialFix partial) {
    for (size_t i = 0; i < SECOND_ROUNDS && partial.gain > 0; i++) {
        PartialFix known = state->partials[i];
        if (known.gain > 0 && bytes_equal(known.source.text, partial.source.text))
            return;
        if (partial.gain > known.gain) {
            state->partials[i] = partial;
            partial = known;
        }
    }
}

bool edit_is_pointless(const Source *source, const Source *edited) {
    SCOPED_ARENA scratch = {0};
    SourceOutline before = outline_source(source->text, &scratch), after = outline_source(edited->text, &scratch);
    return count_pointless_operands(&after) > count_pointless_operands(&before);
}

bool judge_edited(RoundSearch *state, const Source *edited, bool may_go_on, size_t *blamed, Error *error) {
    FixSearch *search = state->search;
    Report *report = ARENA_NEW(search->arena, Report, 1);
    *blamed = MOST_SCREEN_TESTS;
    if (edit_is_pointless(&state->round.source, edited))
        return true;
    search->judgings_left--;
    if (!search_judge(search, edited, false, search->arena, report, error))
        return false;
    if (report->verdict == VERDICT_AC) {
        search->mended = *edited;
        return true;
    }
    /* It mends what failed, and uncovers a second fault. */
    if (may_go_on && state->round.failing && report->verdict != VERDICT_CE)
        note_partial(state,
                     (PartialFix){*edited, PASSING_SCORE * __builtin_popcount(state->round.failing), report, false});
    return inputs_add_blamed(search, report, blamed, error);
}

static int by_cost(const void *left, const void *right, void *context) {
    const RoundSearch *state = context;
    const FixCandidate *pair[] = {left, right};
    int64_t keys[2];
    for (size_t i = 0; i < 2; i++) {
        const Repair *second = repair_of(state, pair[i], 1);
        int64_t cost = second ? repair_of(state, pair[i], 0)->cost + second->cost : 0;
        keys[i] = cost << 32 | (pair[i]->variants[0] + pair[i]->variants[1]);
    }
    /* A solution that is only too slow passes every small test, so it is the steps that tell. */
    bool is_slow = !state->round.failing && state->report && state->report->verdict == VERDICT_TLE;
    if (is_slow && pair[0]->steps != pair[1]->steps)
        return pair[0]->steps < pair[1]->steps ? -1 : 1;
    return keys[0] != keys[1] ? (keys[0] > keys[1]) - (keys[0] < keys[1])
                              : (int)pair[0]->variants[0] - (int)pair[1]->variants[0];
}

void keep_passing(Arena *arena, FixCandidates candidates, FixCandidates *kept) {
    for (size_t i = 0; i < candidates.count; i++)
        if (!candidates.items[i].failed)
            *ARENA_PUSH(arena, kept->items, kept->count) = candidates.items[i];
}

/* A candidate that gets the large input right goes to the front, since a judging costs far more than such a run. */
static bool prefer_by_large_input(RoundSearch *state, FixCandidates candidates, Error *error) {
    if (!candidates_replay_large(state->search, &state->round, candidates, error))
        return false;
    for (size_t i = 0; i < candidates.count; i++) {
        FixCandidate passing = candidates.items[i];
        if (passing.failed || !passing.passes_large)
            continue;
        memmove(candidates.items + 1, candidates.items, i * sizeof passing);
        candidates.items[0] = passing;
        break;
    }
    return true;
}

bool confirm_survivors(RoundSearch *state, FixCandidates candidates, Error *error) {
    SCOPED_ARENA scratch = {0};
    FixSearch *search = state->search;
    FixCandidates left = {0};
    int reserved = search->judgings_left / 2;
    search_allow_share(search, 3);
    keep_passing(&scratch, candidates, &left);
    if (left.count > 0)
        qsort_r(left.items, left.count, sizeof *left.items, by_cost, state);
    for (size_t i = 0, sanitized = 0; i < left.count && !search_is_over(search) && search->judgings_left > reserved &&
                                      search->work_left > search->work_reserved;
         i++) {
        FixCandidate *candidate = &left.items[i];
        FixCandidates rest = {candidate, left.count - i};
        if (!candidate->failed && !prefer_by_large_input(state, rest, error))
            return false;
        if (i >= sanitized && !candidate->failed) {
            sanitized = i + (rest.count < SANITIZED_AT_ONCE ? rest.count : SANITIZED_AT_ONCE);
            if (!candidates_sanitize(search, &state->round, (FixCandidates){candidate, sanitized - i}, error))
                return false;
        }
        Source edited;
        size_t blamed;
        if (candidate->failed ||
            !apply_repairs(repair_of(state, candidate, 0), repair_of(state, candidate, 1), search->arena, &edited))
            continue;
        if (!judge_edited(state, &edited, !candidate->variants[1], &blamed, error))
            return false;
        if (blamed == MOST_SCREEN_TESTS)
            continue;
        if (!candidates_screen(search, &state->round, rest, 1U << blamed, false, error))
            return false;
        if (!candidate->failed && !search->tests[blamed].needs_sanitizers) {
            search->tests[blamed].needs_sanitizers = true;
            sanitized = 0;
        }
    }
    return true;
}
