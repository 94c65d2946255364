/* Answers that change from run to run on one input. A wrong one counts once a fresh process has given it. */
#include "judge/judging.h"

#include <string.h>

/* The first of each pair ends a series for a quick program, the second for a slow one. */
enum { REPEATS = 8, REPEATS_CPU_MS = 20, PURSUIT_RUNS = 6000, PURSUIT_TIME_LIMITS = 2 };
enum { BATCH_REPEATS_CPU_MS = 100 };

bool check_failure_repeats(Judging *judging, const FailingInput *failing, const TokenRules *rules, Error *error) {
    double spent_ms = 0;
    for (int i = 0; i < REPEATS && spent_ms < REPEATS_CPU_MS && failing->result.verdict == VERDICT_WA; i++) {
        SCOPED_ARENA scratch = {0};
        TestResult again;
        if (!run_test(&judging->solution, failing->data, rules, NULL, &scratch, &again, error))
            return false;
        spent_ms += again.cpu_ms;
        judging->search.answers_vary |= again.got && strcmp(again.got, failing->result.got) != 0;
    }
    return true;
}

/* Whether the batch's last answer is wrong each time. If it cannot be reached again, that is assumed. */
static bool check_batch_repeats(const Screener *screener, InputSet batch, bool *repeats, Error *error) {
    double spent_ms = 0;
    *repeats = true;
    for (int i = 0; i < REPEATS && spent_ms < BATCH_REPEATS_CPU_MS && *repeats; i++) {
        SCOPED_ARENA scratch = {0};
        Screener again = *screener;
        Screening screening;
        if (!screener_subject(&again).screen(&again, batch.inputs, batch.expected, batch.count, &scratch, &screening,
                                             error))
            return false;
        if (screening.screened < batch.count)
            break;
        spent_ms += screening.cpu_ms;
        *repeats = screening.suspect[batch.count - 1];
    }
    return true;
}

bool pursue_false_alarm(Judging *judging, const Screener *screener, Error *error) {
    SCOPED_ARENA scratch = {0};
    Search *search = &judging->search;
    InputSet batch = screener->first_wrong;
    bool repeats;
    if (batch.count == 0)
        return true;
    if (!check_batch_repeats(screener, batch, &repeats, error))
        return false;
    if (repeats)
        return true;
    search->answers_vary = true;
    TestData data = {batch.inputs[batch.count - 1], batch.expected[batch.count - 1]};
    double left_ms = PURSUIT_TIME_LIMITS * judging->solution.limits.cpu_ms;
    for (int i = 0; i < PURSUIT_RUNS && left_ms > 0 && !search->in_sweep; i++) {
        TestResult result;
        arena_free(&scratch);
        if (!run_test(&judging->solution, data, NULL, NULL, &scratch, &result, error))
            return false;
        left_ms -= result.cpu_ms;
        if (result.verdict == VERDICT_WA)
            search->in_sweep = new_failing_input(&search->arena, data, result);
    }
    arena_adopt(&search->arena, &scratch);
    return true;
}
