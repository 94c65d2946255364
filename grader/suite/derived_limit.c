#include "suite/derived_limit.h"

#include "base/cache.h"
#include "suite/test_data.h"

#include <math.h>
#include <string.h>

#define CACHE_KIND "limits"
enum { SECOND_MS = 1000 };

static bool time_tests(const Problem *problem, const Oracle *oracle, const Source *source, const Program *program,
                       double *slowest_ms, Error *error) {
    for (size_t i = 0; i < problem->test_file_count; i++) {
        SCOPED_ARENA scratch = {0};
        TestData data;
        Call call;
        if (!test_data_read_file(&problem->test_files[i], &scratch, &data, error) ||
            !program_call(program, data.input, oracle_limits(oracle), NULL, &scratch, &call, error))
            return false;
        if (call.run.end != END_EXITED || call.run.exit_status != 0)
            return oracle_fail_run(oracle, source, &call.run, error);
        *slowest_ms = fmax(*slowest_ms, call.run.cpu_ms);
    }
    return true;
}

/* Cached, so that every judging on this machine gets the same limit. */
static bool time_accepted(const Problem *problem, const Oracle *oracle, Digest key, double *slowest_ms, Error *error) {
    SCOPED_ARENA scratch = {0};
    Bytes cached;
    *slowest_ms = 0;
    if (cache_get(CACHE_KIND, key, &scratch, &cached) && cached.size == sizeof *slowest_ms) {
        memcpy(slowest_ms, cached.data, cached.size);
        return true;
    }
    for (size_t i = 0; i < problem->accepted_count; i++) {
        Program program = {.fd = -1};
        bool timed = oracle_build(oracle, &problem->accepted[i], NULL, false, &program, error) &&
                     time_tests(problem, oracle, &problem->accepted[i], &program, slowest_ms, error);
        program_close(&program);
        if (!timed)
            return false;
    }
    cache_put(CACHE_KIND, key, (Bytes){(const char *)slowest_ms, sizeof *slowest_ms});
    return true;
}

bool derive_time_limit(const Problem *problem, const Oracle *oracle, Digest key, Arena *arena, double *limit_ms,
                       const char **origin, Error *error) {
    double slowest_ms, step_ms = problem->time_resolution_ms;
    *limit_ms = SECOND_MS;
    *origin = "the default, since the problem states none and has no accepted solution in C; --time-limit sets another";
    if (problem->accepted_count == 0)
        return true;
    if (!time_accepted(problem, oracle, key, &slowest_ms, error))
        return false;
    *limit_ms = fmax(1, ceil(slowest_ms * problem->time_multiplier / step_ms)) * step_ms;
    *origin = arena_printf(arena, "derived from the accepted solutions: %g times their slowest run, rounded up",
                           problem->time_multiplier);
    return true;
}
