/* Tests the tests. Small changes are made to the right solutions, and each mutant is judged. One that is rejected
 * must fail again apart from the judge. One that survives is compared with the reference on many more inputs, and
 * then fuzzed thoroughly, to tell a change that makes no difference from a gap in the tests. */
#include "authoring/verify_checks.h"

#include "analysis/edits/mistakes.h"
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
    Replay replay; /* open while its status is in doubt */
} MutantRun;

typedef struct {
    Verifier *verifier;
    MutantRun *runs;
    size_t count;
    const Suite *further; /* the suite of the longer comparison that is in use */
    size_t further_inputs;
    pthread_mutex_t progress_lock;
    size_t done;
} MutationRun;

static bool is_in_doubt(const Mutant *mutant) {
    return mutant->status == MUTANT_EQUIVALENT || mutant->status == MUTANT_UNCONFIRMED;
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
    const CheckedSolution *solution = verification->solutions;
    while (&solution->source != source)
        solution++;
    return solution->name;
}

/* Returns how many mutants there were to choose from. */
static size_t plan(MutationRun *mutation) {
    Arena *arena = mutation->verifier->arena;
    Verification *verification = mutation->verifier->verification;
    Edit *edits = NULL;
    size_t possible = 0;
    for (size_t i = 0; i < verification->solution_count; i++)
        if (verification->solutions[i].expected == VERDICT_AC && verification->solutions[i].verdict == VERDICT_AC)
            mistakes_find(&verification->solutions[i].source, arena, &edits, &possible);
    mutation->count = thin_out(edits, possible, verification->seed);
    mutation->runs = ARENA_NEW(arena, MutantRun, mutation->count);
    verification->mutants = ARENA_NEW(arena, Mutant, mutation->count);
    for (size_t i = 0; i < mutation->count; i++) {
        const Edit *edit = &edits[i];
        verification->mutants[i] = (Mutant){.file = name_of(verification, edit->source),
                                            .line = edit->line,
                                            .kind = edit->kind,
                                            .before = text_printable(edit->before, SHOWN_BYTES, arena),
                                            .after = edit->after,
                                            .code = text_printable(edit_show(edit, arena), SHOWN_BYTES, arena)};
        mutation->runs[i] = (MutantRun){
            .source = edits_apply(edit, 1, arena), .mutant = &verification->mutants[i], .replay = REPLAY_CLOSED};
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

static bool judge_mutant(const Verifier *verifier, MutantRun *run, Error *error) {
    SCOPED_ARENA scratch = {0};
    Mutant *mutant = run->mutant;
    Limits limits = judge_limits(verifier->suite, &verifier->options->judge);
    Report report;
    if (!verifier_judge_suspect(verifier, &run->source, 1, &scratch, &report, error))
        return false;
    mutant->verdict = report.verdict;
    if (report.verdict == VERDICT_CE)
        return true;
    /* A diagnosis has been confirmed in a fresh process already, and may not show without the sanitizers. */
    mutant->input = quote_fuzzed_input(&report, &run->arena);
    bool confirmed = report.diagnosis || (mutant->input && !report.counterexample);
    if (!confirmed && !replay_open(verifier->suite, &run->source, limits, &run->replay, error))
        return false;
    if (report.verdict == VERDICT_AC) {
        mutant->status = MUTANT_EQUIVALENT;
        return true;
    }
    if (!confirmed && !fails_again(verifier->suite, &run->replay, &report, &confirmed, error))
        return false;
    mutant->status = confirmed ? MUTANT_REJECTED : MUTANT_UNCONFIRMED;
    mutant->evidence = arena_strdup(&run->arena, report.diagnosis ? report.diagnosis->kind : report.failure->test);
    if (confirmed)
        replay_close(&run->replay);
    return true;
}

static bool judge_step(void *context, size_t index, Error *error) {
    MutationRun *mutation = context;
    pthread_mutex_lock(&mutation->progress_lock);
    verifier_progress(mutation->verifier, mutation->done++, mutation->count + FURTHER_SEEDS);
    pthread_mutex_unlock(&mutation->progress_lock);
    return judge_mutant(mutation->verifier, &mutation->runs[index], error);
}

/* The longer comparison. */

static bool compare_step(void *context, size_t index, Error *error) {
    const MutationRun *mutation = context;
    MutantRun *run = &mutation->runs[index];
    Mutant *mutant = run->mutant;
    const char *failure;
    if (!is_in_doubt(mutant))
        return true;
    /* With the margin, a slow moment of the machine does not make a mutant wrong. */
    Replay patient = {run->replay.program, limits_with_margin(run->replay.limits, TIME_MARGIN)};
    if (!replay_all(&patient, mutation->further, &run->arena, &failure, error))
        return false;
    if (failure) {
        mutant->status = mutant->status == MUTANT_EQUIVALENT ? MUTANT_WRONG : MUTANT_REJECTED;
        mutant->evidence = failure;
    }
    return true;
}

static bool fuzz_step(void *context, size_t index, Error *error) {
    SCOPED_ARENA scratch = {0};
    const MutationRun *mutation = context;
    MutantRun *run = &mutation->runs[index];
    JudgeOptions options = mutation->verifier->options->judge;
    Report report;
    options.jobs = 1;
    options.thorough = true;
    if (run->mutant->status != MUTANT_EQUIVALENT || mutation->verifier->problem->kind != PROBLEM_TYPED)
        return true;
    if (!judge(mutation->verifier->suite, &run->source, &options, &scratch, &report, error))
        return false;
    run->mutant->input = quote_fuzzed_input(&report, &run->arena);
    if (run->mutant->input) {
        run->mutant->status = MUTANT_WRONG;
        run->mutant->evidence = "an input that --thorough finds";
    }
    return true;
}

static bool any_in_doubt(const MutationRun *mutation) {
    for (size_t i = 0; i < mutation->count; i++)
        if (is_in_doubt(mutation->runs[i].mutant))
            return true;
    return false;
}

static bool compare_on(MutationRun *mutation, const Problem *problem, uint64_t seed, int jobs, Error *error) {
    Suite *suite;
    InputSet sweep = {0};
    size_t test_count;
    if (!suite_open(suite_toolchain(mutation->verifier->suite), problem, seed, jobs, &suite, error))
        return fail_within(error, "with the seed %" PRIu64, seed);
    mutation->further = suite;
    suite_tests(suite, &test_count);
    bool compared =
        suite_read_sweep(suite, &sweep, error) && parallel_for(mutation->count, jobs, compare_step, mutation, error);
    mutation->further_inputs += test_count + sweep.count;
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

static bool compare_further(MutationRun *mutation, int jobs, Error *error) {
    const Verifier *verifier = mutation->verifier;
    Problem widened = with_typed_tests(verifier->problem);
    for (size_t i = 0; i < FURTHER_SEEDS && widened.kind == PROBLEM_TYPED && any_in_doubt(mutation); i++) {
        verifier_progress(verifier, mutation->count + i, mutation->count + FURTHER_SEEDS);
        if (!compare_on(mutation, &widened, verifier->options->seed + 1 + i, jobs, error))
            return false;
    }
    return true;
}

static void sum_up(const MutationRun *mutation, size_t possible) {
    Verifier *verifier = mutation->verifier;
    size_t statuses[MUTANT_STATUS_COUNT] = {0};
    size_t fuzzed = 0;
    for (size_t i = 0; i < mutation->count; i++) {
        const Mutant *mutant = mutation->runs[i].mutant;
        statuses[mutant->status]++;
        fuzzed += mutant->status == MUTANT_REJECTED && mutant->input;
    }
    verifier_remark(verifier, SEVERITY_OK, "%zu of %s rejected%s", statuses[MUTANT_REJECTED],
                    verifier_count(verifier, mutation->count - statuses[MUTANT_UNCOMPILED], "mutant"),
                    possible > mutation->count
                        ? arena_printf(verifier->arena, " (another --seed draws others of the %zu possible)", possible)
                        : "");
    const char *survivors = verifier_count(verifier, statuses[MUTANT_EQUIVALENT], "survivor");
    if (statuses[MUTANT_EQUIVALENT] > 0 && verifier->problem->kind == PROBLEM_TYPED)
        verifier_remark(verifier, SEVERITY_OK,
                        "%s matched the reference on %zu more inputs, under %d more seeds, and under thorough fuzzing",
                        survivors, mutation->further_inputs, FURTHER_SEEDS);
    else if (statuses[MUTANT_EQUIVALENT] > 0)
        verifier_remark(verifier, SEVERITY_WARNING, "%s, and no reference to compare with: read each change below",
                        survivors);
    if (statuses[MUTANT_WRONG] > 0)
        verifier_remark(verifier, SEVERITY_FAILED, "the tests accept %s; add tests like the inputs named below",
                        verifier_count(verifier, statuses[MUTANT_WRONG], "wrong mutant"));
    if (fuzzed > 0)
        verifier_remark(verifier, SEVERITY_WARNING,
                        "only fuzzing rejects %s, which --quick accepts; add the inputs below as tests",
                        verifier_count(verifier, fuzzed, "mutant"));
    if (statuses[MUTANT_UNCONFIRMED] > 0)
        verifier_remark(verifier, SEVERITY_WARNING, "%s failed only once: too near a limit, or not deterministic",
                        verifier_count(verifier, statuses[MUTANT_UNCONFIRMED], "mutant"));
}

bool verify_mutants(Verifier *verifier, Error *error) {
    MutationRun mutation = {.verifier = verifier, .progress_lock = PTHREAD_MUTEX_INITIALIZER};
    const JudgeOptions *options = &verifier->options->judge;
    if (!verifier->options->mutants)
        return true;
    size_t possible = plan(&mutation);
    if (possible == 0)
        return fail_input(error, "there is no accepted solution to change; add one under submissions/AC/");

    int jobs = options->jobs > 0 ? options->jobs : machine_jobs(judge_limits(verifier->suite, options).memory_kib);
    bool finished = parallel_for(mutation.count, jobs, judge_step, &mutation, error) &&
                    compare_further(&mutation, jobs, error) &&
                    parallel_for(mutation.count, jobs, fuzz_step, &mutation, error);
    for (size_t i = 0; i < mutation.count; i++) {
        replay_close(&mutation.runs[i].replay);
        arena_adopt(verifier->arena, &mutation.runs[i].arena);
    }
    if (finished) {
        verifier->verification->mutant_count = mutation.count;
        sum_up(&mutation, possible);
    }
    return finished;
}
