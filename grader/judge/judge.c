#include "judge/judge.h"

#include "base/machine.h"
#include "judge/judging.h"

#include <inttypes.h>

enum { OUTPUT_LIMIT_BYTES = 8 * 1024 * 1024, IDLE_ALLOWANCE_MS = 1000 };

Limits judge_limits_for(const Problem *problem, double time_limit_ms, const JudgeOptions *options) {
    double cpu_ms = options->time_limit_ms > 0 ? options->time_limit_ms : time_limit_ms;
    cpu_ms *= options->time_factor > 0 ? options->time_factor : 1;
    return (Limits){.cpu_ms = cpu_ms,
                    .wall_ms = 2 * cpu_ms + IDLE_ALLOWANCE_MS,
                    .memory_kib = options->memory_limit_kib > 0 ? options->memory_limit_kib : problem->memory_limit_kib,
                    .output_bytes = problem->output_limit_bytes > 0 ? problem->output_limit_bytes : OUTPUT_LIMIT_BYTES};
}

Limits judge_limits(const Suite *suite, const JudgeOptions *options) {
    return judge_limits_for(suite_problem(suite), suite_time_limit_ms(suite, NULL), options);
}

/* The report points into all of these. */
static void close_judging(Judging *judging, Arena *arena) {
    solution_close(&judging->solution, arena);
    for (size_t i = 0; i < judging->sanitizer_pass_count; i++)
        arena_adopt(arena, &judging->sanitizer_passes[i].arena);
    arena_adopt(arena, &judging->search.arena);
    arena_adopt(arena, &judging->growth_arena);
    arena_adopt(arena, &judging->fuzzing.for_answers.arena);
    arena_adopt(arena, &judging->fuzzing.for_time.arena);
    arena_adopt(arena, &judging->arena);
}

bool judge(const Suite *suite, const Source *source, const JudgeOptions *options, Arena *arena, Report *report,
           Error *error) {
    const Problem *problem = suite_problem(suite);
    Limits limits = judge_limits(suite, options);
    Judging judging = {.suite = suite,
                       .jobs = options->jobs > 0 ? options->jobs : machine_jobs(limits.memory_kib),
                       .lock = PTHREAD_MUTEX_INITIALIZER};
    judging.tests = suite_tests(suite, &judging.test_count);
    solution_open(&judging.solution, suite_toolchain(suite), problem, suite_oracle(suite), source, options, limits);
    *report = (Report){.problem = arena_strdup(arena, problem->id),
                       .submission = arena_strdup(arena, source->name),
                       .seed = arena_printf(arena, "%" PRIu64, suite_seed(suite)),
                       .time_limit_ms = limits.cpu_ms,
                       .memory_limit_kib = limits.memory_kib};

    const Build *build;
    bool judged = run_tests(&judging, error) && solution_build(&judging.solution, &build, error) &&
                  (!build->compiled || options->quick || investigate(&judging, error)) &&
                  conclude(&judging, arena, report, error);

    if (judged && build->compiled && options->quick && options->rules.leaks_fail)
        *ARENA_PUSH(arena, report->warnings, report->warning_count) =
            "The course's rule on leaks was not checked, since --quick leaves out the sanitizers.";
    if (judged && options->feedback == FEEDBACK_VERDICT)
        *report = report_for_exam(report, arena);
    close_judging(&judging, arena);
    return judged;
}
