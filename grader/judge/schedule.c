/* The order in which a judging builds and runs its tests. The results do not depend on it. */
#include "judge/judging.h"

#include "base/parallel.h"
#include "judge/budget.h"

#include <float.h>
#include <math.h>
#include <string.h>

typedef struct {
    size_t first_test;
    size_t test_count;
    size_t started;
    size_t running;
} GroupQueue;

typedef struct {
    Judging *judging;
    size_t build_count; /* the first steps are builds, by Flavor; each of the rest runs a test */
    GroupQueue *queues; /* under the judging's lock */
} Schedule;

size_t paying_group(const Problem *problem) {
    size_t first_weighted = 0;
    for (size_t group = problem->group_count; group-- > 0;) {
        if (problem->groups[group].weight == 0)
            continue;
        if (strcmp(problem->groups[group].name, "small") == 0)
            return group;
        first_weighted = group;
    }
    return first_weighted;
}

size_t first_failing_test(const Judging *judging) {
    for (size_t group = 0; group < judging->solution.problem->group_count; group++)
        if (judging->first_failures[group] != NO_TEST)
            return judging->first_failures[group];
    return NO_TEST;
}

void show_progress(const Judging *judging, const char *stage) {
    const JudgeOptions *options = judging->solution.options;
    size_t done = options->feedback == FEEDBACK_FULL ? judging->tests_done : 0;
    if (options->on_progress)
        options->on_progress(options->progress_context, stage, done, judging->test_count);
}

static double group_asleep_ms(const Judging *judging) {
    return budget_group_asleep_ms(judging->solution.limits, judging->groups_with_tests);
}

void fail_test(Judging *judging, size_t test, TestResult result) {
    const JudgeOptions *options = judging->solution.options;
    size_t group = judging->tests[test].group;
    bool goes_on = options->all || options->credit == CREDIT_TESTS;
    judging->first_failures[group] = test;
    judging->runs[test].result = result;
    for (size_t later = test + 1; later < judging->test_count; later++)
        if (options->verdict_only || (!goes_on && judging->tests[later].group == group))
            judging->runs[later].is_needless = true;
}

/* Fails the test at which its group has slept too long, counting in judging order whatever the order of the runs. */
static void charge_sleep(Judging *judging, size_t group) {
    double asleep_ms = 0;
    for (size_t test = 0; test < judging->test_count && test <= judging->first_failures[group]; test++) {
        TestResult result = judging->runs[test].result;
        asleep_ms += judging->tests[test].group == group ? result.wall_ms - result.cpu_ms : 0;
        if (asleep_ms <= group_asleep_ms(judging))
            continue;
        if (!result.was_idle)
            fail_test(judging, test,
                      (TestResult){.verdict = VERDICT_TLE,
                                   .cpu_ms = result.cpu_ms,
                                   .wall_ms = result.wall_ms,
                                   .memory_kib = result.memory_kib,
                                   .message = SLEPT_TOO_LONG,
                                   .was_idle = true});
        return;
    }
}

static void record(Judging *judging, size_t test, const TestResult *result, Arena *text) {
    size_t group = judging->tests[test].group;
    pthread_mutex_lock(&judging->lock);
    judging->runs[test].result = (TestResult){.verdict = result->verdict,
                                              .cpu_ms = result->cpu_ms,
                                              .wall_ms = result->wall_ms,
                                              .memory_kib = result->memory_kib};
    if (result->verdict != VERDICT_AC && test < judging->first_failures[group]) {
        fail_test(judging, test, *result);
        arena_adopt(&judging->arena, text);
    }
    judging->has_slept |= result->wall_ms > result->cpu_ms;
    if (judging->has_slept)
        charge_sleep(judging, group);
    judging->tests_done++;
    show_progress(judging, "testing");
    pthread_mutex_unlock(&judging->lock);
}

/* What the earlier tests of its group have left. With nothing left it still runs, until it is first seen asleep. */
static double asleep_allowance_ms(Judging *judging, size_t test) {
    double left_ms = group_asleep_ms(judging);
    pthread_mutex_lock(&judging->lock);
    for (size_t earlier = 0; judging->has_slept && earlier < test; earlier++)
        if (judging->tests[earlier].group == judging->tests[test].group)
            left_ms -= judging->runs[earlier].result.wall_ms - judging->runs[earlier].result.cpu_ms;
    pthread_mutex_unlock(&judging->lock);
    return fmax(left_ms, DBL_EPSILON);
}

static bool run_scheduled_test(Judging *judging, size_t test, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_ARENA text = {0};
    const atomic_bool *is_needless = &judging->runs[test].is_needless;
    Program program = *solution_program(&judging->solution);
    program.budget = &(TimeBudget){.asleep_ms = asleep_allowance_ms(judging, test)};
    TestData data;
    TestResult result = {0};
    if (!*is_needless && (!suite_read(judging->suite, test, &scratch, &data, error) ||
                          !run_test_with(&judging->solution, &program, data, suite_token_rules(judging->suite, test),
                                         is_needless, &text, &result, error)))
        return false;
    record(judging, test, &result, &text);
    return true;
}

/* The groups take turns, and one that is running a test waits for those that are not. Then the time-outs of a slow
 * solution overlap, one for each group, rather than waste a core on a test that turns out needless; and the long tests
 * do not all come last. */
static bool comes_before(const GroupQueue *queue, const GroupQueue *other) {
    return queue->running != other->running ? queue->running < other->running : queue->started < other->started;
}

static bool run_next_test(const Schedule *schedule, Error *error) {
    Judging *judging = schedule->judging;
    GroupQueue *next = schedule->queues, *end = next + judging->solution.problem->group_count;
    pthread_mutex_lock(&judging->lock);
    for (GroupQueue *queue = next; queue < end; queue++)
        if (queue->started < queue->test_count && (next->started == next->test_count || comes_before(queue, next)))
            next = queue;
    size_t test = next->first_test + next->started++;
    next->running++;
    pthread_mutex_unlock(&judging->lock);
    bool ran = run_scheduled_test(judging, test, error);
    pthread_mutex_lock(&judging->lock);
    next->running--;
    pthread_mutex_unlock(&judging->lock);
    return ran;
}

static bool take_step(void *context, size_t step, Error *error) {
    const Schedule *schedule = context;
    Solution *solution = &schedule->judging->solution;
    const Build *build;
    if (step > 0 && step < schedule->build_count) {
        toolchain_prepare(solution->toolchain, FLAVOR_PLAIN);
        if (!solution->options->quick)
            solution_prepare(solution, (Flavor)step);
        return true;
    }
    if (!solution_build(solution, &build, error))
        return false;
    if (step == 0 && build->compiled) {
        pthread_mutex_lock(&schedule->judging->lock);
        show_progress(schedule->judging, "testing");
        pthread_mutex_unlock(&schedule->judging->lock);
    }
    return step == 0 || !build->compiled || run_next_test(schedule, error);
}

bool run_tests(Judging *judging, Error *error) {
    SCOPED_ARENA scratch = {0};
    size_t group_count = judging->solution.problem->group_count;
    judging->runs = ARENA_NEW(&judging->arena, TestRun, judging->test_count);
    judging->first_failures = ARENA_NEW(&judging->arena, size_t, group_count);
    for (size_t group = 0; group < group_count; group++)
        judging->first_failures[group] = NO_TEST;
    GroupQueue *queues = ARENA_NEW(&scratch, GroupQueue, group_count);
    for (size_t test = judging->test_count; test-- > 0;) {
        GroupQueue *queue = &queues[judging->tests[test].group];
        queue->first_test = test;
        judging->groups_with_tests += queue->test_count++ == 0;
    }
    /* Cores that would wait for the first compile load its host, and make the builds for analysis. */
    int builds = judging->jobs < FLAVOR_RECORDED ? judging->jobs : FLAVOR_RECORDED;
    Schedule schedule = {judging, (size_t)builds, queues};
    show_progress(judging, "compiling");
    return parallel_for(schedule.build_count + judging->test_count, judging->jobs, take_step, &schedule, error);
}
