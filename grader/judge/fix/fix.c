/* Single edits come first, the likeliest in a small build; then pairs, most of them around an edit that helped. */
#include "judge/fix/fix.h"

#include "analysis/edits/operands.h"
#include "judge/fix/changed_lines.h"
#include "judge/fix/search.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORK = 1000 * 1000 * 1000,
    JUDGINGS = 8,
    MOST_TOKENS = 6000,
    FIRST_VARIANTS = 500,
    ALL_VARIANTS = 2600,
    FIRST_BUILDS = 5,
    ALL_BUILDS = 12,
    UNSCREENED_BUILDS = 16,
    SANITIZED_AT_ONCE = 40,
    PAIR_BASES = 16,
    SLIPS_PAIRED = 110,
    MOST_TWINS = 6000,
    MOST_SLIPS_COST = 2 * COST_SMALL,
    MOST_PAIR_COST = COST_SMALL + COST_MEDIUM,
    MOST_TWIN_COST = COST_MEDIUM + COST_LARGE,
    SECOND_ROUNDS = 2,
};

/* A first edit, from which a second round may start. */
typedef struct {
    Source source;
    int gain;
    const Report *report; /* if it was judged */
    bool was_tried;
} PartialFix;

typedef struct {
    FixSearch *search;
    EditRound round;
    const Report *report; /* of the round's source, or NULL */
    size_t edits_left;
    FixCandidates singles;
    size_t next_variant, next_build; /* among the repairs */
    size_t variant_count, build_count;
    PartialFix partials[SECOND_ROUNDS]; /* the best first */
} RoundSearch;

static bool is_over(const FixSearch *search) {
    return search->mended.text.data || search->work_left <= 0 || search->judgings_left <= 0;
}

/* Lets the runs that follow use one part in `parts` of the work that is left. */
static void allow_share(FixSearch *search, int parts) {
    search->work_reserved = search->work_left - search->work_left / parts;
}

/* False if they overlap. */
static bool apply_repairs(const Repair *first, const Repair *second, Arena *arena, Source *edited) {
    const Edit *other = second ? &second->edit : first->companion;
    bool is_swapped = other && (other->before.data < first->edit.before.data ||
                                (other->before.data == first->edit.before.data && other->before.size == 0));
    Edit edits[2] = {is_swapped ? *other : first->edit, is_swapped || !other ? first->edit : *other};
    if (other && edits[0].before.data + edits[0].before.size > edits[1].before.data)
        return false;
    *edited = edits_apply(edits, other ? 2 : 1, arena);
    return true;
}

static const Repair *repair_of(const RoundSearch *state, const FixCandidate *candidate, size_t which) {
    return candidate->variants[which] ? &state->round.repairs.items[candidate->variants[which] - 1] : NULL;
}

static void note_partial(RoundSearch *state, PartialFix partial) {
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

/* Judging. */

/* Such an edit passes by switching a check off. */
static bool is_pointless(const Source *source, const Source *edited) {
    SCOPED_ARENA scratch = {0};
    SourceOutline before = outline_source(source->text, &scratch), after = outline_source(edited->text, &scratch);
    return count_pointless_operands(&after) > count_pointless_operands(&before);
}

/* Sets `blamed` as inputs_add_blamed does. */
static bool judge_edited(RoundSearch *state, const Source *edited, bool may_go_on, size_t *blamed, Error *error) {
    FixSearch *search = state->search;
    Report *report = ARENA_NEW(search->arena, Report, 1);
    *blamed = MOST_SCREEN_TESTS;
    if (is_pointless(&state->round.source, edited))
        return true;
    search->judgings_left--;
    if (!judge(search->suite, edited, &search->options, search->arena, report, error))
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

static void keep_passing(Arena *arena, FixCandidates candidates, FixCandidates *kept) {
    for (size_t i = 0; i < candidates.count; i++)
        if (!candidates.items[i].failed)
            *ARENA_PUSH(arena, kept->items, kept->count) = candidates.items[i];
}

/* Each one that the judge rejects gives a test that rules out those like it. Some judgings are left for later. */
static bool confirm_survivors(RoundSearch *state, FixCandidates candidates, Error *error) {
    SCOPED_ARENA scratch = {0};
    FixSearch *search = state->search;
    FixCandidates left = {0};
    int reserved = search->judgings_left / 2;
    allow_share(search, 3);
    keep_passing(&scratch, candidates, &left);
    if (left.count > 0)
        qsort_r(left.items, left.count, sizeof *left.items, by_cost, state);
    for (size_t i = 0, sanitized = 0; i < left.count && !is_over(search) && search->judgings_left > reserved &&
                                      search->work_left > search->work_reserved;
         i++) {
        FixCandidate *candidate = &left.items[i];
        FixCandidates rest = {candidate, left.count - i};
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

/* Single edits. */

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
    if (is_over(search) || first == state->next_variant)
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
    allow_share(search, 2);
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
               (own.failing || candidates_sanitize(search, &own, (FixCandidates){&whole, 1}, error));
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
    for (; state->next_build < state->round.repairs.count && state->build_count < most && !is_over(state->search);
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

/* For a source that does not compile, or cannot be run as a schema: only the judge can tell. */
static bool try_unscreened(FixSearch *search, Repairs repairs, Error *error) {
    for (size_t i = 0; i < repairs.count && i < UNSCREENED_BUILDS && !is_over(search); i++) {
        SCOPED_ARENA scratch = {0};
        Source edited;
        Report report;
        JudgeOptions options = search->options;
        if (!apply_repairs(&repairs.items[i], NULL, search->arena, &edited))
            continue;
        for (int pass = 0; pass < 2 && (pass == 0 || report.verdict == VERDICT_AC); pass++) {
            options.quick = pass == 0;
            if (!judge(search->suite, &edited, &options, &scratch, &report, error))
                return false;
        }
        search->judgings_left -= report.verdict == VERDICT_TLE ? JUDGINGS / 2 : 0;
        if (report.verdict == VERDICT_AC)
            search->mended = edited;
    }
    return true;
}

/* Pairs. */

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

/* Pairs with a single from `first` on. */
static bool try_related_pairs(RoundSearch *state, size_t first, Error *error) {
    if (is_over(state->search) || !state->round.failing)
        return true;
    SCOPED_ARENA scratch = {0};
    const FixCandidate *singles = state->singles.items;
    FixCandidates pairs = {0};
    for (size_t k = first, twins = 0; k < state->singles.count && twins < MOST_TWINS; k++) {
        for (size_t i = 0; i < k; i++) {
            bool is_twin = are_twins(repair_of(state, &singles[i], 0), repair_of(state, &singles[k], 0));
            if (is_twin || k < SLIPS_PAIRED)
                add_pair(state, &singles[i], &singles[k], is_twin ? MOST_TWIN_COST : MOST_SLIPS_COST, &scratch, &pairs);
            twins += is_twin;
        }
    }
    allow_share(state->search, 6);
    return candidates_screen(state->search, &state->round, pairs, state->round.failing, false, error) &&
           confirm_survivors(state, pairs, error);
}

static bool try_pairs_around(RoundSearch *state, FixCandidates bases, Error *error) {
    SCOPED_ARENA scratch = {0};
    FixCandidates survivors = {0};
    allow_share(state->search, 2);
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

static bool try_pairs(RoundSearch *state, Error *error) {
    SCOPED_ARENA scratch = {0};
    FixCandidates bases = choose_bases(state, &scratch);
    for (size_t i = 0; i < bases.count && i < SECOND_ROUNDS; i++) {
        Source edited;
        if (bases.items[i].failed &&
            apply_repairs(repair_of(state, &bases.items[i], 0), NULL, state->search->arena, &edited))
            note_partial(state, (PartialFix){edited, bases.items[i].gain, NULL, false});
    }
    return is_over(state->search) || !state->round.failing || try_pairs_around(state, bases, error);
}

/* Rounds. */

static bool search_round(FixSearch *search, const Source *source, const Report *report, size_t edits_left,
                         Error *error);

/* Searches on from the first edits that helped; if `judged_only`, from those that uncovered a second fault. */
static bool try_second_rounds(RoundSearch *state, bool judged_only, Error *error) {
    for (PartialFix *partial = state->partials; partial < state->partials + SECOND_ROUNDS; partial++) {
        if (partial->gain <= 0 || partial->was_tried || is_over(state->search) || (judged_only && !partial->report))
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
           try_builds(state, ALL_BUILDS, COST_UNLIKELY, error) && try_second_rounds(state, true, error) &&
           try_related_pairs(state, paired, error) && try_pairs(state, error) && try_second_rounds(state, false, error);
}

static bool search_round(FixSearch *search, const Source *source, const Report *report, size_t edits_left,
                         Error *error) {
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

static bool search_from(FixSearch *search, const Source *source, const Report *report, Error *error) {
    for (size_t i = 0; i < report->compiler_message_count && report->verdict == VERDICT_CE; i++)
        if (report->compiler_messages[i].is_error)
            return try_unscreened(search, repairs_of_syntax(source, report->compiler_messages[i].line, search->arena),
                                  error);

    if (report->verdict == VERDICT_CE)
        return true;
    if (!solution_build(&search->solution, &search->build, error))
        return false;
    return !search->build->compiled ||
           (inputs_choose(search, report, error) && search_round(search, source, report, FIX_MOST_EDITS, error));
}

/* Each source is fuzzed with its own inputs, so a judging alone might miss the fault that the other edit mends. */
static bool passes_screening(FixSearch *search, const Source *edited, bool *passes, Error *error) {
    EditRound round;
    FixCandidate whole = {0};
    bool ran = round_open(search, edited, &round, error) &&
               (round.failing || candidates_sanitize(search, &round, (FixCandidates){&whole, 1}, error));
    program_close(&round.program);
    *passes = !round.failing && !whole.failed;
    return ran;
}

/* Screening can pass over an edit that is enough alone, and then find it again with a harmless partner. */
static bool drop_needless_edit(FixSearch *search, const Source *source, Error *error) {
    FixEdit edits[FIX_MOST_EDITS];
    Bytes mended = search->mended.text;
    if (!mended.data || changed_lines(source->text, mended, search->arena, edits) < 2)
        return true;
    size_t before = (size_t)edits->line - 1 + edits->removed_lines,
           after = (size_t)edits->line - 1 + edits->added_lines;
    Bytes halves[] = {splice_lines(mended, after, source->text, before, search->arena),
                      splice_lines(source->text, before, mended, after, search->arena)};
    for (size_t i = 0; i < COUNT_OF(halves) && search->mended.text.data == mended.data; i++) {
        Source half = *source;
        Report report;
        half.text = halves[i];
        bool passes;
        if (!passes_screening(search, &half, &passes, error))
            return false;
        if (!passes || is_pointless(source, &half))
            continue;
        if (!judge(search->suite, &half, &search->options, search->arena, &report, error))
            return false;
        if (report.verdict == VERDICT_AC)
            search->mended = half;
    }
    return true;
}

bool fix_find(const Suite *suite, const Source *source, const Report *report, const JudgeOptions *options, Arena *arena,
              Fix *fix, Error *error) {
    SCOPED_ARENA scratch = {0};
    const Problem *problem = suite_problem(suite);
    *fix = (Fix){.original = *source, .has_reference = problem->kind == PROBLEM_TYPED};
    if (report->verdict == VERDICT_AC || report->verdict == VERDICT_IE || options->feedback == FEEDBACK_VERDICT ||
        source->refusal || token_list_read(source->text, &scratch).count > MOST_TOKENS)
        return true;
    FixSearch search = {
        .suite = suite, .options = *options, .arena = &scratch, .work_left = WORK, .judgings_left = JUDGINGS};
    search.options.quick = search.options.all = false;
    search.options.verdict_only = true;
    search.options.on_progress = NULL;
    solution_open(&search.solution, suite_toolchain(suite), problem, suite_oracle(suite), source, &search.options,
                  judge_limits(suite, options));
    bool searched = search_from(&search, source, report, error) && drop_needless_edit(&search, source, error);
    solution_close(&search.solution, &scratch);
    if (searched && search.mended.text.data) {
        fix->mended = *source;
        fix->mended.text = bytes_copy(arena, search.mended.text);
        fix->edit_count = changed_lines(source->text, fix->mended.text, arena, fix->edits);
    }
    return searched;
}
