/* The cause behind one input's result. */
#include "judge/judging.h"

/* Recursion that filled the stack is named as well at this depth as at any greater one, and far sooner. */
enum { OVERFLOW_MEMORY_KIB = 64 * 1024 };

static const Diagnosis FULL_STACK = {.kind = "stack-overflow", .message = OUT_OF_STACK};

bool diagnose_result(Solution *solution, Bytes input, const TestResult *result, Arena *arena, Findings *findings,
                     Error *error) {
    SCOPED_ARENA scratch = {0};
    bool has_died = result->verdict == VERDICT_RE || result->verdict == VERDICT_MLE;
    bool is_wanted = has_died || result->verdict == VERDICT_WA || result->verdict == VERDICT_AC;
    const Program *sanitized = is_wanted ? solution_variant(solution, FLAVOR_SANITIZED) : NULL;
    Limits limits = solution->limits;
    if (result->stack_overflow && limits.memory_kib > OVERFLOW_MEMORY_KIB)
        limits.memory_kib = OVERFLOW_MEMORY_KIB;
    *findings = (Findings){0};
    input = solution_input(solution, input, &scratch);
    if (sanitized && !diagnose(sanitized, solution->source, input, limits, has_died, arena, findings, error))
        return false;
    findings->is_lacking = is_wanted && !findings->ran;
    if (!findings->diagnosis && result->stack_overflow)
        findings->diagnosis = &FULL_STACK;
    return true;
}

bool diagnose_input(Solution *solution, Bytes input, Verdict verdict, Arena *arena, Findings *findings, Error *error) {
    return diagnose_result(solution, input, &(TestResult){.verdict = verdict}, arena, findings, error);
}
