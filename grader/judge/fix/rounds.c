/* Single edits come first, the likeliest in a small build; then pairs, most of them around an edit that helped. */
#include "judge/fix/search.h"

#include <limits.h>
#include <stdlib.h>

enum {
    FIRST_VARIANTS = 500,
    ALL_VARIANTS = 2600,
    FIRST_COMPOSED = 900,
    ALL_COMPOSED = 5000,
    SECOND_TRIES = 8,
    FIRST_BUILDS = 5,
    ALL_BUILDS = 12,
    UNSCREENED_BUILDS = 16,
};

static bool try_variants(RoundSearch *state, size_t most, int most_cost, Error *error) {
    SCOPED_ARENA scratch = {0};
    FixSearch *search = state->search;
    EditRound *round = &state->round;
    bool *is_included = ARENA_NEW(&scratch, bool, round->repairs.count);
    size_t first = state->next_variant, known = state->singles.count;
    for (size_t i = 0; i < known; i++)
        is_included[state->singles.items[i].variants[0] - 1] = state->edits_left > 1;
    for (; state->next_variant < round->repairs.count && state->variant_count < most; state->next_variant++) {
        const Repair *repair = &round->repairs.items[state->next_variant];
        if (repair->site != NO_SITE && repair->cost > most_cost)
            break;
        is_included[state->next_variant] = repair->site != NO_SITE;
        state->variant_count += repair->site != NO_SITE;
    }
    Program program;
    if (search_is_over(search) || first == state->next_variant)
        return true;
    if (!schema_build(search, &round->source, &round->outline, round->repairs, is_included, FLAVOR_PLAIN, &program,
                      error))
        return false;
    if (program.fd < 0)
        return true;
    program_close(&round->program);
    round->program = program;
    for (size_t i = first; i < state->next_variant; i++)
        if (is_included[i])
            *ARENA_PUSH(search->arena, state->singles.items, state->singles.count) =
                (FixCandidate){.variants = {(uint32_t)i + 1}};
    FixCandidates added = {state->singles.items + known, state->singles.count - known};
    search_allow_share(search, 2);
    return candidates_screen(search, round, added, round->failing, state->edits_left > 1, error) &&
           confirm_survivors(state, added, error);
}

static bool try_build(RoundSearch *state, const Repair *repair, Error *error) {
    FixSearch *search = state->search;
    Source edited;
    EditRound own;
    if (!apply_repairs(repair, NULL, search->arena, &edited))
        return true;
    FixCandidate whole = {0};
    bool ran = round_open(search, &edited, &own, error) &&
               (own.failing || (candidates_replay_large(search, &own, (FixCandidates){&whole, 1}, error) &&
                                candidates_sanitize(search, &own, (FixCandidates){&whole, 1}, error)));
    program_close(&own.program);
    if (!ran || !round_catch_up(search, &state->round, error))
        return false;
    int gain = 0;
    bool fails = whole.failed;
    for (size_t i = 0; i < own.tests_run; i++) {
        gain += own.unedited[i].score - state->round.unedited[i].score;
        fails |= (own.failing >> i & 1) &&
                 (own.unedited[i].end != CANDIDATE_OUT_OF_STEPS || !(state->round.failing >> i & 1));
    }
    /* Where the unedited source only ran out of steps, and was not too slow, screening has nothing to say. */
    bool is_unscreened =
        state->report && state->report->verdict != VERDICT_TLE && state->report->verdict != VERDICT_OLE;
    for (size_t i = 0; i < own.tests_run; i++)
        is_unscreened &= !(state->round.failing >> i & 1) || state->round.unedited[i].end == CANDIDATE_OUT_OF_STEPS;
    size_t blamed;
    if (!fails && (gain > 0 || !state->round.failing || is_unscreened))
        return judge_edited(state, &edited, !repair->companion, &blamed, error);
    if (!repair->companion)
        note_partial(state, (PartialFix){edited, gain, NULL, false});
    return true;
}

static bool try_builds(RoundSearch *state, size_t most, int most_cost, Error *error) {
    for (;
         state->next_build < state->round.repairs.count && state->build_count < most && !search_is_over(state->search);
         state->next_build++) {
        const Repair *repair = &state->round.repairs.items[state->next_build];
        if (repair->site != NO_SITE)
            continue;
        if (repair->cost > most_cost)
            break;
        state->build_count++;
        if (!try_build(state, repair, error))
            return false;
    }
    return true;
}

bool try_unscreened(FixSearch *search, Repairs repairs, Error *error) {
    for (size_t i = 0; i < repairs.count && i < UNSCREENED_BUILDS && !search_is_over(search); i++) {
        SCOPED_ARENA scratch = {0};
        Source edited;
        Report report;
        if (!apply_repairs(&repairs.items[i], NULL, search->arena, &edited))
            continue;
        for (int pass = 0; pass < 2 && (pass == 0 || report.verdict == VERDICT_AC); pass++)
            if (!search_judge(search, &edited, pass == 0, &scratch, &report, error))
                return false;
        search->judgings_left -= report.verdict == VERDICT_TLE ? FIX_JUDGINGS / 2 : 0;
        if (report.verdict == VERDICT_AC)
            search->mended = edited;
    }
    return true;
}

static int count_passed(const FixCandidate *candidate) {
    return __builtin_popcount(candidate->tried & ~candidate->failed);
}

static int by_passed(const void *left, const void *right) {
    const FixCandidate *a = left, *b = right;
    return count_passed(b) - count_passed(a) ?: (int)a->variants[0] - (int)b->variants[0];
}

/* Steps are allowed by what the unedited source took, which is far too few if its fault is to skip the work. */
static bool try_with_more_steps(RoundSearch *state, Error *error) {
    SCOPED_ARENA scratch = {0};
    FixCandidates slow = {0};
    for (size_t i = 0; i < state->singles.count; i++) {
        FixCandidate single = state->singles.items[i];
        if (!single.failed || (single.failed & ~single.cut_short))
            continue;
        single.tried &= ~single.failed;
        single.failed = 0;
        single.gets_more_steps = true;
        if (single.tried & state->round.failing)
            *ARENA_PUSH(&scratch, slow.items, slow.count) = single;
    }
    if (search_is_over(state->search) || slow.count == 0)
        return true;
    qsort(slow.items, slow.count, sizeof *slow.items, by_passed);
    slow.count = slow.count < SECOND_TRIES ? slow.count : SECOND_TRIES;
    search_allow_share(state->search, 3);
    return candidates_screen(state->search, &state->round, slow, state->round.failing, false, error) &&
           confirm_survivors(state, slow, error);
}

/* These are too many to be paired, so they get a round and a build of their own. */
static bool try_composed(const RoundSearch *state, Error *error) {
    RoundSearch own = {.search = state->search, .round = state->round, .report = state->report, .edits_left = 1};
    if (search_is_over(state->search))
        return true;
    own.round.program = (Program){.fd = -1};
    round_compose_repairs(own.search, &own.round, own.report);
    bool tried = try_variants(&own, FIRST_COMPOSED, INT_MAX, error) && try_variants(&own, ALL_COMPOSED, INT_MAX, error);
    program_close(&own.round.program);
    return tried;
}

/* Searches on from the first edits that helped; if `judged_only`, from those that uncovered a second fault. */
static bool try_second_rounds(RoundSearch *state, bool judged_only, Error *error) {
    for (PartialFix *partial = state->partials; partial < state->partials + SECOND_ROUNDS; partial++) {
        if (partial->gain <= 0 || partial->was_tried || search_is_over(state->search) ||
            (judged_only && !partial->report))
            continue;
        partial->was_tried = true;
        if (!search_round(state->search, &partial->source, partial->report, 1, error))
            return false;
    }
    return true;
}

static bool try_all(RoundSearch *state, Error *error) {
    if (!try_variants(state, FIRST_VARIANTS, COST_MEDIUM, error) || !try_builds(state, FIRST_BUILDS, COST_SMALL, error))
        return false;
    if (state->edits_left == 1)
        return !state->report || try_builds(state, FIRST_BUILDS, COST_LARGE, error);
    size_t paired = state->singles.count;
    return try_related_pairs(state, 0, error) && try_variants(state, ALL_VARIANTS, COST_UNLIKELY, error) &&
           try_builds(state, ALL_BUILDS, COST_UNLIKELY, error) && try_with_more_steps(state, error) &&
           try_composed(state, error) && try_second_rounds(state, true, error) &&
           try_related_pairs(state, paired, error) && try_pairs(state, error) && try_second_rounds(state, false, error);
}

bool search_round(FixSearch *search, const Source *source, const Report *report, size_t edits_left, Error *error) {
    RoundSearch state = {.search = search, .report = report, .edits_left = edits_left};
    size_t blamed = MOST_SCREEN_TESTS;
    if (report && !inputs_add_blamed(search, report, &blamed, error))
        return false;
    bool searched = round_open(search, source, &state.round, error);
    if (searched && blamed < MOST_SCREEN_TESTS && !(state.round.failing >> blamed & 1))
        search->tests[blamed].needs_sanitizers = report->verdict != VERDICT_TLE;
    if (searched) {
        round_find_repairs(search, &state.round, report, edits_left);
        searched = state.round.program.fd >= 0 ? try_all(&state, error)
                                               : edits_left == 1 || try_unscreened(search, state.round.repairs, error);
    }
    program_close(&state.round.program);
    return searched;
}
