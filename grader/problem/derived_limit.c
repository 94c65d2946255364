#include "problem/derived_limit.h"

#include "base/cache.h"
#include "problem/oracle.h"

#include <math.h>
#include <string.h>

#define CACHE_KIND "limits"
enum { SECOND_MS = 1000 };

static bool time_tests(const Suite *suite, const Source *source, const Program *program, double *slowest_ms,
                       Error *error) {
    size_t count;
    suite_tests(suite, &count);
    for (size_t i = 0; i < count; i++) {
        SCOPED_ARENA scratch = {0};
        TestData data;
        Call call;
        if (!suite_read(suite, i, &scratch, &data, error) ||
            !program_call(program, data.input, oracle_limits(suite_oracle(suite)), NULL, &scratch, &call, error))
            return false;
        if (call.run.end != END_EXITED || call.run.exit_status != 0)
            return oracle_fail_run(suite_oracle(suite), source, &call.run, error);
        *slowest_ms = fmax(*slowest_ms, call.run.cpu_ms);
    }
    return true;
}

/* Cached, so that every judging on this machine gets the same limit. */
static bool time_accepted(const Suite *suite, double *slowest_ms, Error *error) {
    SCOPED_ARENA scratch = {0};
    const Problem *problem = suite_problem(suite);
    Bytes cached;
    *slowest_ms = 0;
    if (cache_get(CACHE_KIND, suite_digest(suite), &scratch, &cached) && cached.size == sizeof *slowest_ms) {
        memcpy(slowest_ms, cached.data, cached.size);
        return true;
    }
    for (size_t i = 0; i < problem->accepted_count; i++) {
        Program program = {.fd = -1};
        bool timed = oracle_build(suite_oracle(suite), &problem->accepted[i], NULL, false, &program, error) &&
                     time_tests(suite, &problem->accepted[i], &program, slowest_ms, error);
        program_close(&program);
        if (!timed)
            return false;
    }
    cache_put(CACHE_KIND, suite_digest(suite), (Bytes){(const char *)slowest_ms, sizeof *slowest_ms});
    return true;
}

bool derive_time_limit(const Suite *suite, Arena *arena, double *limit_ms, const char **origin, Error *error) {
    const Problem *problem = suite_problem(suite);
    double slowest_ms, step_ms = problem->time_resolution_ms;
    *limit_ms = SECOND_MS;
    *origin = "the default, since the problem states none and has no accepted solution in C; --time-limit sets another";
    if (problem->accepted_count == 0)
        return true;
    if (!time_accepted(suite, &slowest_ms, error))
        return false;
    *limit_ms = fmax(1, ceil(slowest_ms * problem->time_multiplier / step_ms)) * step_ms;
    *origin = arena_printf(arena, "derived from the accepted solutions: %g times their slowest run, rounded up",
                           problem->time_multiplier);
    return true;
}
