#include "judge/fix/search.h"

#include <stdlib.h>

enum {
    UNEDITED_STEPS = 1000 * 1000,
    UNEDITED_STEPS_PER_BYTE = 2000,
    MOST_STEPS = 40 * 1000 * 1000,
    LEAST_STEPS = 6000,
    STEPS_PER_BYTE = 60,
    /* A candidate that has mended one test may need far more steps on the next than the unedited source took. */
    PROMISING_FACTOR = 64,
    CHEAP_STEPS = 300 * 1000,
    EXPLORED_TESTS = 3,
    SECOND_TRY_STEPS = 12 * 1000 * 1000,
    LEAST_LARGE_STEPS = 2 * 1000 * 1000,
};

static uint32_t capped(uint64_t steps) { return (uint32_t)(steps < MOST_STEPS ? steps : MOST_STEPS); }

bool round_catch_up(FixSearch *search, EditRound *round, Error *error) {
    for (; round->tests_run < search->test_count; round->tests_run++) {
        const ScreenTest *test = &search->tests[round->tests_run];
        CandidateHeader header = {.reported_sites = (uint32_t)round->outline.site_count,
                                  .most_steps = capped(UNEDITED_STEPS + UNEDITED_STEPS_PER_BYTE * test->input.size)};
        CandidateRun *run;
        if (!schema_run(search, &round->program, test, &header, 1, search->arena, &run, error))
            return false;
        round->unedited[round->tests_run] = *run;
        round->failing |= (TestMask)(run->score < PASSING_SCORE) << round->tests_run;
    }
    return true;
}

bool round_open(FixSearch *search, const Source *source, EditRound *round, Error *error) {
    search->work_reserved = 0;
    *round = (EditRound){.source = *source, .outline = outline_source(source->text, search->arena), .program.fd = -1};
    return (round->outline.site_count > MOST_SCHEMA_SITES ||
            schema_build(search, source, &round->outline, (Repairs){0}, NULL, FLAVOR_PLAIN, &round->program, error)) &&
           round_catch_up(search, round, error);
}

static uint64_t usual_steps(const FixSearch *search, const EditRound *round, size_t test) {
    const CandidateRun *unedited = &round->unedited[test];
    size_t bytes = search->tests[test].input.size + search->tests[test].data.expected.size;
    /* A crash says nothing of how long a whole run takes, so allow for a quadratic one. */
    if (unedited->end == CANDIDATE_CRASHED)
        bytes += bytes * bytes / STEPS_PER_BYTE;
    return LEAST_STEPS + STEPS_PER_BYTE * bytes +
           (unedited->end == CANDIDATE_OUT_OF_STEPS ? 8 * LEAST_STEPS : 4 * (uint64_t)unedited->steps);
}

/* The untried test that rules out the most for its cost. */
static size_t next_test(const FixSearch *search, const EditRound *round, TestMask tried, TestMask first) {
    size_t best = MOST_SCREEN_TESTS;
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < search->test_count; i++) {
        uint64_t cost = usual_steps(search, round, i) * (first >> i & 1 ? 1 : 16);
        if (!(tried >> i & 1) && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static CandidateHeader header_for(const EditRound *round, const FixCandidate *candidate, uint64_t steps) {
    bool is_promising = !candidate->failed && (candidate->tried & round->failing);
    CandidateHeader header = {.most_steps = capped(steps * (is_promising ? PROMISING_FACTOR : 1))};
    if (candidate->gets_more_steps && header.most_steps < SECOND_TRY_STEPS)
        header.most_steps = SECOND_TRY_STEPS;
    for (size_t i = 0; i < COUNT_OF(candidate->variants) && candidate->variants[i]; i++) {
        header.choices[i].site = (uint32_t)round->repairs.items[candidate->variants[i] - 1].site;
        header.choices[i].variant = candidate->variants[i];
    }
    return header;
}

static bool is_reached(const CandidateRun *unedited, const CandidateHeader *header) {
    return !unedited->reached || unedited->reached[header->choices[0].site] ||
           (header->choices[1].variant && unedited->reached[header->choices[1].site]);
}

static void record(FixCandidate *candidate, const EditRound *round, size_t test, const CandidateRun *run) {
    const CandidateRun *unedited = &round->unedited[test];
    /* A test that outlasts both is left to the judge. */
    bool is_unknown = run->end == CANDIDATE_OUT_OF_STEPS && unedited->end == CANDIDATE_OUT_OF_STEPS &&
                      (candidate->tried & ~candidate->failed & round->failing);
    candidate->tried |= 1U << test;
    candidate->failed |= (TestMask)(run->score < PASSING_SCORE && !is_unknown) << test;
    candidate->cut_short |= (TestMask)(run->end == CANDIDATE_OUT_OF_STEPS) << test;
    candidate->gain += run->score - unedited->score;
    candidate->has_gained |= run->score > unedited->score;
    candidate->behaviour += run->answer_hash * (2 * test + 1);
    candidate->steps += run->steps;
}

typedef enum { KEEP_PASSING, KEEP_GAINING, KEEP_ALL } Keeping;

static bool screen_on(FixSearch *search, const EditRound *round, FixCandidates candidates, size_t test, Keeping keeping,
                      Error *error) {
    SCOPED_ARENA scratch = {0};
    CandidateHeader *headers = ARENA_NEW(&scratch, CandidateHeader, candidates.count);
    FixCandidate **chosen = ARENA_NEW(&scratch, FixCandidate *, candidates.count);
    size_t count = 0;
    for (FixCandidate *candidate = candidates.items; candidate < candidates.items + candidates.count; candidate++) {
        bool is_kept = !candidate->failed || keeping == KEEP_ALL || (keeping == KEEP_GAINING && candidate->has_gained);
        if (!is_kept || candidate->tried >> test & 1)
            continue;
        headers[count] = header_for(round, candidate, usual_steps(search, round, test));
        if (is_reached(&round->unedited[test], &headers[count]))
            chosen[count++] = candidate;
        else
            record(candidate, round, test, &round->unedited[test]);
    }
    CandidateRun *runs;
    if (!schema_run(search, &round->program, &search->tests[test], headers, count, &scratch, &runs, error))
        return false;
    for (size_t i = 0; i < count; i++)
        record(chosen[i], round, test, &runs[i]);
    return true;
}

bool candidates_screen(FixSearch *search, EditRound *round, FixCandidates candidates, TestMask first, bool exploring,
                       Error *error) {
    if (!round_catch_up(search, round, error))
        return false;
    TestMask tried = 0;
    for (size_t test; (test = next_test(search, round, tried, first)) < MOST_SCREEN_TESTS; tried |= 1U << test) {
        bool is_explored = (round->failing >> test & 1) && __builtin_popcount(tried & round->failing) < EXPLORED_TESTS;
        Keeping keeping = !exploring || usual_steps(search, round, test) > CHEAP_STEPS ? KEEP_PASSING
                          : is_explored                                                ? KEEP_ALL
                                                                                       : KEEP_GAINING;
        if (!screen_on(search, round, candidates, test, keeping, error))
            return false;
    }
    return true;
}

bool candidates_replay_large(FixSearch *search, EditRound *round, FixCandidates candidates, Error *error) {
    const ScreenTest *test = &search->large;
    /* The rest of the stage's work is kept for screening on what the judge finds. */
    int64_t until = (search->work_left + search->work_reserved) / 2;
    for (FixCandidate *candidate = candidates.items;
         test->input.data && candidate < candidates.items + candidates.count && search->work_left > until;
         candidate++) {
        if (!candidate->failed && candidate->replayed != test->input.data) {
            SCOPED_ARENA scratch = {0};
            CandidateHeader header = header_for(round, candidate, 0);
            CandidateRun *run;
            header.most_steps = capped(LEAST_LARGE_STEPS + STEPS_PER_BYTE * test->input.size);
            if (!schema_run(search, &round->program, test, &header, 1, &scratch, &run, error))
                return false;
            candidate->replayed = test->input.data;
            candidate->passes_large = run->score == PASSING_SCORE;
            candidate->failed = candidate->passes_large || run->end == CANDIDATE_OUT_OF_STEPS ? 0 : ~(TestMask)0;
        }
        if (!candidate->failed && candidate->passes_large)
            break;
    }
    return true;
}

static bool sanitize_on(FixSearch *search, const EditRound *round, const Program *program, FixCandidates candidates,
                        size_t test, Error *error) {
    SCOPED_ARENA scratch = {0};
    CandidateHeader *headers = ARENA_NEW(&scratch, CandidateHeader, candidates.count);
    size_t count = 0;
    for (size_t i = 0; i < candidates.count; i++)
        if (!candidates.items[i].failed)
            headers[count++] = header_for(round, &candidates.items[i], usual_steps(search, round, test));
    CandidateRun *runs;
    if (!schema_run(search, program, &search->tests[test], headers, count, &scratch, &runs, error))
        return false;
    for (size_t i = 0; i < candidates.count; i++)
        if (!candidates.items[i].failed && runs++->score < PASSING_SCORE)
            candidates.items[i].failed |= 1U << test;
    return true;
}

bool candidates_sanitize(FixSearch *search, EditRound *round, FixCandidates candidates, Error *error) {
    SCOPED_ARENA scratch = {0};
    __attribute__((cleanup(program_close))) Program program = {.fd = -1};
    bool *is_included = ARENA_NEW(&scratch, bool, round->repairs.count);
    bool any_passes = false;
    for (const FixCandidate *candidate = candidates.items; candidate < candidates.items + candidates.count;
         candidate++) {
        any_passes |= !candidate->failed;
        for (size_t i = 0; i < COUNT_OF(candidate->variants) && candidate->variants[i] && !candidate->failed; i++)
            is_included[candidate->variants[i] - 1] = true;
    }
    for (size_t test = 0; test < search->test_count && any_passes; test++) {
        if (!search->tests[test].needs_sanitizers)
            continue;
        if (program.fd < 0 && !schema_build(search, &round->source, &round->outline, round->repairs, is_included,
                                            FLAVOR_SANITIZED, &program, error))
            return false;
        if (program.fd < 0)
            return true;
        if (!sanitize_on(search, round, &program, candidates, test, error))
            return false;
    }
    return true;
}
