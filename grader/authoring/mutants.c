/* Tests the tests. Small changes are made to the right solutions, and each mutant is judged. One that is rejected
 * must fail again apart from the judge. One that survives is compared with the reference on many more inputs, to
 * tell a change that makes no difference from a gap in the tests. */
#include "authoring/verify_checks.h"

#include "authoring/mutant_edit.h"
#include "authoring/verify_replay.h"
#include "base/machine.h"
#include "base/parallel.h"
#include "base/random.h"
#include "base/text.h"

#include <inttypes.h>
#include <pthread.h>
#include <string.h>

enum { MOST_MUTANTS = 80, FURTHER_SEEDS = 6, SHOWN_BYTES = 120 };

/* One mutant. A step of a parallel loop touches only its own. */
typedef struct {
    Arena arena;
    Source source;
    Mutant *mutant;
    Replay replay; /* open while its fate is in doubt */
} Trial;

typedef struct {
    Verifier *verifier;
    Trial *trials;
    size_t count;
    const Suite *further; /* the suite of the longer comparison that is in use */
    size_t further_inputs;
    pthread_mutex_t progress_lock;
    size_t done;
} Campaign;

static bool is_in_doubt(const Mutant *mutant) {
    return mutant->fate == FATE_EQUIVALENT || mutant->fate == FATE_UNCONFIRMED;
}

/* Keeps a seeded sample of the edits, in their order. */
static size_t thin_out(Edit *edits, size_t count, uint64_t seed) {
    Random random = {seed};
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (random_range(&random, 0, (int64_t)(count - i - 1)) < MOST_MUTANTS - (int64_t)kept)
            edits[kept++] = edits[i];
    return kept;
}

static const char *name_of(const Verification *verification, const Source *source) {
    const Solution *solution = verification->solutions;
    while (&solution->source != source)
        solution++;
    return solution->name;
}

/* Returns how many mutants there were to choose from. */
static size_t plan(Campaign *campaign) {
    Arena *arena = campaign->verifier->arena;
    Verification *verification = campaign->verifier->verification;
    Edit *edits = NULL;
    size_t possible = 0;
    for (size_t i = 0; i < verification->solution_count; i++)
        if (verification->solutions[i].expected == VERDICT_AC && verification->solutions[i].verdict == VERDICT_AC)
            edits_find(&verification->solutions[i].source, arena, &edits, &possible);
    campaign->count = thin_out(edits, possible, verification->seed);
    campaign->trials = ARENA_NEW(arena, Trial, campaign->count);
    verification->mutants = ARENA_NEW(arena, Mutant, campaign->count);
    for (size_t i = 0; i < campaign->count; i++) {
        const Edit *edit = &edits[i];
        verification->mutants[i] = (Mutant){.file = name_of(verification, edit->source),
                                            .line = edit->line,
                                            .kind = edit->kind,
                                            .before = text_printable(edit->before, SHOWN_BYTES, arena),
                                            .after = edit->after,
                                            .code = text_printable(edit_show(edit, arena), SHOWN_BYTES, arena)};
        campaign->trials[i] =
            (Trial){.source = edit_apply(edit, arena), .mutant = &verification->mutants[i], .replay = REPLAY_CLOSED};
    }
    return possible;
}

/* Judging. */

/* Runs the input that the report blames. */
static bool fails_again(const Suite *suite, const Replay *replay, const Report *report, bool *fails, Error *error) {
    size_t count, test = 0;
    const TestCase *tests = suite_tests(suite, &count);
    while (test < count && !(report->failure->test && strcmp(tests[test].name, report->failure->test) == 0))
        test++;
    ReplayResult result = {.verdict = VERDICT_AC};
    bool ran = test < count ? replay_test(replay, suite, test, &result, error)
                            : !report->counterexample ||
                                  replay_text(replay, suite, report->counterexample->input_text, &result, error);
    *fails = result.verdict != VERDICT_AC;
    return ran;
}

static bool judge_mutant(const Verifier *verifier, Trial *trial, Error *error) {
    SCOPED_ARENA scratch = {0};
    Mutant *mutant = trial->mutant;
    Limits limits = judge_limits(verifier->suite, &verifier->options->judge);
    Report report;
    if (!verifier_judge_suspect(verifier, &trial->source, 1, &scratch, &report, error))
        return false;
    mutant->verdict = report.verdict;
    if (report.verdict == VERDICT_CE)
        return true;
    /* A diagnosis has been confirmed in a fresh process already, and may not show without the sanitizers. */
    bool confirmed = report.diagnosis != NULL;
    if (!confirmed && !replay_open(verifier->suite, &trial->source, limits, &trial->replay, error))
        return false;
    if (report.verdict == VERDICT_AC) {
        mutant->fate = FATE_EQUIVALENT;
        return true;
    }
    if (!confirmed && !fails_again(verifier->suite, &trial->replay, &report, &confirmed, error))
        return false;
    mutant->fate = confirmed ? FATE_REJECTED : FATE_UNCONFIRMED;
    mutant->evidence = arena_strdup(&trial->arena, report.diagnosis ? report.diagnosis->kind : report.failure->test);
    if (confirmed)
        replay_close(&trial->replay);
    return true;
}

static bool judge_step(void *context, size_t index, Error *error) {
    Campaign *campaign = context;
    pthread_mutex_lock(&campaign->progress_lock);
    verifier_progress(campaign->verifier, campaign->done++, campaign->count + FURTHER_SEEDS);
    pthread_mutex_unlock(&campaign->progress_lock);
    return judge_mutant(campaign->verifier, &campaign->trials[index], error);
}

/* The longer comparison. */

static bool compare_step(void *context, size_t index, Error *error) {
    const Campaign *campaign = context;
    Trial *trial = &campaign->trials[index];
    Mutant *mutant = trial->mutant;
    const char *failure;
    if (!is_in_doubt(mutant))
        return true;
    /* With the margin, a slow moment of the machine does not make a mutant wrong. */
    Replay patient = {trial->replay.program, limits_with_margin(trial->replay.limits, TIME_MARGIN)};
    if (!replay_all(&patient, campaign->further, &trial->arena, &failure, error))
        return false;
    if (failure) {
        mutant->fate = mutant->fate == FATE_EQUIVALENT ? FATE_WRONG : FATE_REJECTED;
        mutant->evidence = failure;
    }
    return true;
}

static bool any_in_doubt(const Campaign *campaign) {
    for (size_t i = 0; i < campaign->count; i++)
        if (is_in_doubt(campaign->trials[i].mutant))
            return true;
    return false;
}

static bool compare_on(Campaign *campaign, const Problem *problem, uint64_t seed, int jobs, Error *error) {
    Suite *suite;
    InputSet sweep = {0};
    size_t test_count;
    if (!suite_open(suite_toolchain(campaign->verifier->suite), problem, seed, jobs, &suite, error))
        return fail_within(error, "with the seed %" PRIu64, seed);
    campaign->further = suite;
    suite_tests(suite, &test_count);
    bool compared =
        suite_read_sweep(suite, &sweep, error) && parallel_for(campaign->count, jobs, compare_step, campaign, error);
    campaign->further_inputs += test_count + sweep.count;
    suite_close(suite);
    return compared;
}

/* A generator has the same blind spots under every seed, so tests made from the types join in. */
static Problem with_typed_tests(const Problem *problem) {
    Problem widened = *problem;
    Hasher hasher;
    hash_start(&hasher);
    hash_text(&hasher, problem->digest.hex);
    hash_text(&hasher, "typed_tests");
    widened.digest = hash_finish(&hasher);
    widened.typed_tests = true;
    return widened;
}

static bool compare_further(Campaign *campaign, int jobs, Error *error) {
    const Verifier *verifier = campaign->verifier;
    Problem widened = with_typed_tests(verifier->problem);
    for (size_t i = 0; i < FURTHER_SEEDS && widened.kind == PROBLEM_TYPED && any_in_doubt(campaign); i++) {
        verifier_progress(verifier, campaign->count + i, campaign->count + FURTHER_SEEDS);
        if (!compare_on(campaign, &widened, verifier->options->seed + 1 + i, jobs, error))
            return false;
    }
    return true;
}

static void sum_up(const Campaign *campaign, size_t possible) {
    Verifier *verifier = campaign->verifier;
    size_t fates[FATE_COUNT] = {0};
    for (size_t i = 0; i < campaign->count; i++)
        fates[campaign->trials[i].mutant->fate]++;
    verifier_remark(verifier, STANDING_OK, "%zu of %s rejected%s", fates[FATE_REJECTED],
                    verifier_count(verifier, campaign->count - fates[FATE_UNCOMPILED], "mutant"),
                    possible > campaign->count
                        ? arena_printf(verifier->arena, " (another --seed draws others of the %zu possible)", possible)
                        : "");
    const char *survivors = verifier_count(verifier, fates[FATE_EQUIVALENT], "survivor");
    if (fates[FATE_EQUIVALENT] > 0 && verifier->problem->kind == PROBLEM_TYPED)
        verifier_remark(verifier, STANDING_OK, "%s matched the reference on %zu more inputs, under %d more seeds",
                        survivors, campaign->further_inputs, FURTHER_SEEDS);
    else if (fates[FATE_EQUIVALENT] > 0)
        verifier_remark(verifier, STANDING_WARNING, "%s, and no reference to compare with: read each change below",
                        survivors);
    if (fates[FATE_WRONG] > 0)
        verifier_remark(verifier, STANDING_FAILED, "the tests accept %s; add tests like the inputs named below",
                        verifier_count(verifier, fates[FATE_WRONG], "wrong mutant"));
    if (fates[FATE_UNCONFIRMED] > 0)
        verifier_remark(verifier, STANDING_WARNING, "%s failed only once: too near a limit, or not deterministic",
                        verifier_count(verifier, fates[FATE_UNCONFIRMED], "mutant"));
}

bool verify_mutants(Verifier *verifier, Error *error) {
    Campaign campaign = {.verifier = verifier, .progress_lock = PTHREAD_MUTEX_INITIALIZER};
    const JudgeOptions *options = &verifier->options->judge;
    if (!verifier->options->mutants)
        return true;
    size_t possible = plan(&campaign);
    if (possible == 0)
        return fail_input(error, "there is no accepted solution to change; add one under submissions/AC/");

    int jobs = options->jobs > 0 ? options->jobs : machine_jobs(judge_limits(verifier->suite, options).memory_kib);
    bool finished =
        parallel_for(campaign.count, jobs, judge_step, &campaign, error) && compare_further(&campaign, jobs, error);
    for (size_t i = 0; i < campaign.count; i++) {
        replay_close(&campaign.trials[i].replay);
        arena_adopt(verifier->arena, &campaign.trials[i].arena);
    }
    if (finished) {
        verifier->verification->mutant_count = campaign.count;
        sum_up(&campaign, possible);
    }
    return finished;
}
