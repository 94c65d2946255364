#include "authoring/verify_checks.h"

#include "base/text.h"

#include <stdarg.h>

enum { REMARK_BYTES = 4096 };

static const struct {
    const char *name;
    bool (*run)(Verifier *verifier, Error *error);
    bool needs_types;
} CHECKS[] = {
    {"tests", verify_tests, false},        {"examples", verify_examples, true}, {"references", verify_references, true},
    {"explainer", verify_explainer, true}, {"samples", verify_samples, false},  {"margins", verify_margins, false},
    {"mutants", verify_mutants, false},
};

void verifier_remark(Verifier *verifier, Severity severity, const char *format, ...) {
    SCOPED_BUFFER message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    Verification *verification = verifier->verification;
    *ARENA_PUSH(verifier->arena, verification->remarks, verification->remark_count) = (Remark){
        verifier->check, severity, text_printable(text_trim(buffer_view(&message)), REMARK_BYTES, verifier->arena)};
}

void verifier_progress(const Verifier *verifier, size_t done, size_t total) {
    if (verifier->options->on_progress)
        verifier->options->on_progress(verifier->check, done, total);
}

const char *verifier_count(Verifier *verifier, size_t count, const char *noun) {
    return arena_printf(verifier->arena, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

bool verifier_judge_suspect(const Verifier *verifier, const Source *source, int jobs, Arena *arena, Report *report,
                            Error *error) {
    JudgeOptions options = verifier->options->judge;
    options.jobs = jobs;
    options.verdict_only = true;
    options.quick = true;
    if (!judge(verifier->suite, source, &options, arena, report, error))
        return false;
    options.quick = false;
    return report->verdict != VERDICT_AC || judge(verifier->suite, source, &options, arena, report, error);
}

size_t verification_count(const Verification *verification, Severity severity) {
    size_t count = 0;
    for (size_t i = 0; i < verification->remark_count; i++)
        count += verification->remarks[i].severity == severity;
    return count;
}

/* False if the error is the grader's own. */
static bool blame_problem(Verifier *verifier, const Error *error) {
    if (error->kind == ERROR_INPUT)
        verifier_remark(verifier, SEVERITY_FAILED, "%s", error->message);
    return error->kind == ERROR_INPUT;
}

static bool run_checks(Verifier *verifier, Error *error) {
    for (size_t i = 0; i < COUNT_OF(CHECKS); i++) {
        if (CHECKS[i].needs_types && verifier->problem->kind != PROBLEM_TYPED)
            continue;
        verifier->check = CHECKS[i].name;
        if (!CHECKS[i].run(verifier, error) && !blame_problem(verifier, error))
            return false;
    }
    return true;
}

bool verify_problem(Toolchain *toolchain, const Problem *problem, const VerifyOptions *options, Arena *arena,
                    Verification *verification, Error *error) {
    *verification = (Verification){.problem = text_printable_name(problem->id, arena), .seed = options->seed};
    Verifier verifier = {
        .problem = problem, .options = options, .arena = arena, .verification = verification, .check = "tests"};
    Suite *suite;
    if (!suite_open(toolchain, problem, options->seed, options->judge.jobs, &suite, error))
        return blame_problem(&verifier, error);
    verifier.suite = suite;
    bool finished = run_checks(&verifier, error);
    suite_close(suite);
    return finished;
}
