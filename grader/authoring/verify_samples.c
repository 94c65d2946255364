/* Judges a problem's samples and references, and measures how far they are from the time limit. */
#include "authoring/verify_checks.h"

#include "analysis/fuzz/fuzz.h"
#include "authoring/verify_replay.h"
#include "base/file.h"
#include "base/places.h"
#include "base/text.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Times vary with the machine and its load, so a margin only fails once it is below this. */
#define LEAST_TIME_MARGIN 1.5

/* Finding the samples. */

static bool verdict_of_folder(const char *name, Verdict *verdict) {
    static const struct {
        const char *name;
        Verdict verdict;
    } KATTIS_FOLDERS[] = {{"accepted", VERDICT_AC},
                          {"wrong_answer", VERDICT_WA},
                          {"time_limit_exceeded", VERDICT_TLE},
                          {"run_time_error", VERDICT_RE}};
    for (size_t i = 0; i < COUNT_OF(KATTIS_FOLDERS); i++)
        if (strcmp(name, KATTIS_FOLDERS[i].name) == 0) {
            *verdict = KATTIS_FOLDERS[i].verdict;
            return true;
        }
    return verdict_from_code(name, verdict) && *verdict != VERDICT_IE;
}

static void add_solution(Verifier *verifier, CheckedSolution solution) {
    Verification *verification = verifier->verification;
    solution.name = text_printable_name(solution.name, verifier->arena);
    solution.verdict = VERDICT_IE;
    *ARENA_PUSH(verifier->arena, verification->solutions, verification->solution_count) = solution;
}

static bool add_samples_of_verdict(Verifier *verifier, const char *folder, Verdict verdict, Error *error) {
    Arena *arena = verifier->arena;
    const char **names;
    size_t count, left_out = 0;
    if (!folder_list(folder, arena, &names, &count, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        CheckedSolution sample = {.name = path_join(arena, path_name(folder), names[i]), .expected = verdict};
        const char *path = path_join(arena, folder, names[i]);
        if (names[i][0] == '.')
            continue;
        if (!text_ends_with(names[i], ".c") || folder_exists(path))
            left_out++;
        else if (source_load(path, arena, &sample.source, error))
            add_solution(verifier, sample);
        else
            return false;
    }
    if (left_out > 0)
        verifier_remark(verifier, SEVERITY_WARNING, "%s in %s left out: only single .c files are judged",
                        verifier_count(verifier, left_out, "sample"), folder);
    return true;
}

static bool add_samples(Verifier *verifier, const char *folder, Error *error) {
    const char **names;
    size_t count;
    if (!folder || !folder_exists(folder))
        return true;
    if (!folder_list(folder, verifier->arena, &names, &count, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        const char *path = path_join(verifier->arena, folder, names[i]);
        Verdict verdict;
        if (names[i][0] == '.' || !(folder_exists(path) || text_ends_with(names[i], ".c")))
            continue;
        if (!verdict_of_folder(names[i], &verdict))
            verifier_remark(verifier, SEVERITY_WARNING,
                            "%s is left out: samples go in a folder named AC, WA, TLE, MLE, OLE, RE, SV or CE", path);
        else if (!add_samples_of_verdict(verifier, path, verdict, error))
            return false;
    }
    return true;
}

/* In a source tree the samples of the built-in problems lie beside the problems. NULL for any other problem. */
static const char *built_in_samples(const Problem *problem, Arena *arena) {
    char shipped[PATH_MAX], own[PATH_MAX];
    const char *path;
    Error ignored;
    if (!place_shipped("problems", arena, &path, &ignored) || !realpath(path, shipped) ||
        !realpath(problem->folders[0], own) || strcmp(path_parent(arena, own), shipped) != 0)
        return NULL;
    return arena_printf(arena, "%s/submissions/%s", path_parent(arena, shipped), path_name(own));
}

static bool find_solutions(Verifier *verifier, Error *error) {
    const Problem *problem = verifier->problem;
    for (size_t i = 0; i < problem->reference_count; i++) {
        const Reference *reference = &problem->references[i];
        if (reference->max_size == 0)
            add_solution(verifier, (CheckedSolution){reference->source, reference->source.name, reference,
                                                     .expected = VERDICT_AC});
    }
    return problem->folder_count == 0 ||
           (add_samples(verifier, path_join(verifier->arena, problem->folders[0], "submissions"), error) &&
            add_samples(verifier, built_in_samples(problem, verifier->arena), error));
}

/* Verdicts. */

static void check_stated_growth(Verifier *verifier, const CheckedSolution *solution, const char *resource,
                                const char *stated, const char *measured) {
    if (stated && measured && growth_rank(stated) >= 0 && growth_rank(measured) >= 0 && strcmp(stated, measured) != 0)
        verifier_remark(verifier, SEVERITY_WARNING,
                        "%s is said to take %s %s, but takes %s on the growth inputs; mend the one or the other",
                        solution->name, stated, resource, measured);
}

static void remark_wrong_verdict(Verifier *verifier, const CheckedSolution *solution, const Report *report) {
    const Failure *failure = report->failure;
    const char *cause = "add a test that it fails";
    if (failure)
        cause = arena_printf(verifier->arena, "%s%s%s", failure->test ? failure->test : "", failure->test ? ": " : "",
                             failure->message);
    bool is_slow_reference = solution->reference && (report->verdict == VERDICT_TLE || report->verdict == VERDICT_MLE);
    verifier_remark(verifier, SEVERITY_FAILED, "%s gets %s, not %s: %s%s", solution->name,
                    verdict_code(report->verdict), verdict_code(solution->expected), cause,
                    is_slow_reference ? "\nIf it is meant for small inputs only, give it a max_size." : "");
}

static void remark_on_fuzzing(Verifier *verifier, const CheckedSolution *solution, const Report *report) {
    const char *input = quote_fuzzed_input(report, verifier->arena);
    if (input)
        verifier_remark(verifier, SEVERITY_WARNING, "only fuzzing rejects %s; an input worth adding as a test is %s",
                        solution->name, input);
    for (size_t i = 0; i < report->warning_count; i++)
        if (text_starts_with(report->warnings[i], FUZZING_BLAMES_PROBLEM))
            verifier_remark(verifier, SEVERITY_WARNING, "on %s: %s", solution->name, report->warnings[i]);
}

static bool judge_solution(Verifier *verifier, CheckedSolution *solution, Error *error) {
    SCOPED_ARENA scratch = {0};
    const JudgeOptions *options = &verifier->options->judge;
    Report report;
    bool judged = solution->expected == VERDICT_AC
                      ? judge(verifier->suite, &solution->source, options, &scratch, &report, error)
                      : verifier_judge_suspect(verifier, &solution->source, options->jobs, &scratch, &report, error);
    if (!judged)
        return false;
    solution->verdict = report.verdict;
    for (size_t i = 0; i < report.test_count; i++)
        solution->cpu_ms = fmax(solution->cpu_ms, report.tests[i].cpu_ms);
    remark_on_fuzzing(verifier, solution, &report);
    if (report.verdict != solution->expected) {
        remark_wrong_verdict(verifier, solution, &report);
    } else if (solution->reference && report.complexity) {
        check_stated_growth(verifier, solution, "time", solution->reference->time, report.complexity->measured.time);
        check_stated_growth(verifier, solution, "space", solution->reference->space, report.complexity->measured.space);
    }
    return true;
}

bool verify_samples(Verifier *verifier, Error *error) {
    Verification *verification = verifier->verification;
    size_t samples = 0, references = 0, wrong_samples = 0;
    if (!find_solutions(verifier, error))
        return false;
    for (size_t i = 0; i < verification->solution_count; i++) {
        CheckedSolution *solution = &verification->solutions[i];
        verifier_progress(verifier, i, verification->solution_count);
        if (!judge_solution(verifier, solution, error))
            return false;
        wrong_samples += solution->expected != VERDICT_AC;
        if (solution->verdict == solution->expected)
            *(solution->reference ? &references : &samples) += 1;
    }
    if (samples + references > 0)
        verifier_remark(verifier, SEVERITY_OK, "%s and %s get their verdicts",
                        verifier_count(verifier, samples, "sample"), verifier_count(verifier, references, "reference"));
    if (wrong_samples == 0)
        verifier_remark(
            verifier, SEVERITY_WARNING,
            "no wrong sample puts the tests to the proof; add some under submissions/WA/ in the problem's folder");
    return true;
}

/* Margins. */

static Severity standing_of_margin(double margin) {
    return margin >= TIME_MARGIN ? SEVERITY_OK : margin >= LEAST_TIME_MARGIN ? SEVERITY_WARNING : SEVERITY_FAILED;
}

/* The CPU time of its slowest test, but no more than `limits` allow. The largest tests come last, and so go first. */
static bool time_slowest_test(const Verifier *verifier, const Source *source, Limits limits, double *cpu_ms,
                              Error *error) {
    SCOPED_REPLAY replay = REPLAY_CLOSED;
    size_t count;
    suite_tests(verifier->suite, &count);
    if (!replay_open(verifier->suite, source, limits, &replay, error))
        return false;
    *cpu_ms = 0;
    for (size_t i = count; i-- > 0 && *cpu_ms < limits.cpu_ms;) {
        ReplayResult result;
        if (!replay_test(&replay, verifier->suite, i, &result, error))
            return false;
        *cpu_ms = result.verdict == VERDICT_TLE ? limits.cpu_ms : fmax(*cpu_ms, result.cpu_ms);
    }
    return true;
}

static bool check_room_for_right_ones(Verifier *verifier, Limits limits, Error *error) {
    const CheckedSolution *slowest = NULL;
    for (size_t i = 0; i < verifier->verification->solution_count; i++) {
        CheckedSolution *solution = &verifier->verification->solutions[i];
        double again_ms = solution->cpu_ms;
        if (solution->expected != VERDICT_AC || solution->verdict != VERDICT_AC)
            continue;
        /* Noise only ever adds time, so the lower of two measurements is the better one. */
        if (solution->cpu_ms * TIME_MARGIN > limits.cpu_ms &&
            !time_slowest_test(verifier, &solution->source, limits, &again_ms, error))
            return false;
        solution->cpu_ms = fmin(solution->cpu_ms, again_ms);
        slowest = !slowest || solution->cpu_ms > slowest->cpu_ms ? solution : slowest;
    }
    if (!slowest)
        return true;
    Severity severity = standing_of_margin(limits.cpu_ms / fmax(slowest->cpu_ms, 0.001));
    verifier_remark(verifier, severity, "the slowest right solution, %s, takes %.0f of the %.0f ms allowed%s",
                    slowest->name, ceil(slowest->cpu_ms), limits.cpu_ms,
                    severity == SEVERITY_OK ? "" : "; raise the limit to three times that, or lower the bounds");
    return true;
}

static bool check_slow_ones_miss(Verifier *verifier, Limits limits, Error *error) {
    size_t clear = 0;
    for (size_t i = 0; i < verifier->verification->solution_count; i++) {
        const CheckedSolution *solution = &verifier->verification->solutions[i];
        double cpu_ms;
        /* One that ran out of wall time is idle, and more time would not help it. */
        if (solution->expected != VERDICT_TLE || solution->verdict != VERDICT_TLE ||
            solution->cpu_ms < limits.cpu_ms / 2)
            continue;
        verifier_progress(verifier, i, verifier->verification->solution_count);
        if (!time_slowest_test(verifier, &solution->source, limits_with_margin(limits, TIME_MARGIN), &cpu_ms, error))
            return false;
        if (cpu_ms >= limits.cpu_ms * TIME_MARGIN)
            clear++;
        else
            verifier_remark(
                verifier, standing_of_margin(cpu_ms / limits.cpu_ms),
                "%s needs only %.0f ms against a limit of %.0f, so a faster machine may accept it; lower the "
                "limit to a third of that, or add harder tests",
                solution->name, cpu_ms, limits.cpu_ms);
    }
    if (clear > 0)
        verifier_remark(verifier, SEVERITY_OK, "%s would miss three times the limit too",
                        verifier_count(verifier, clear, "slow sample"));
    return true;
}

bool verify_margins(Verifier *verifier, Error *error) {
    Limits limits = judge_limits(verifier->suite, &verifier->options->judge);
    return check_room_for_right_ones(verifier, limits, error) && check_slow_ones_miss(verifier, limits, error);
}
