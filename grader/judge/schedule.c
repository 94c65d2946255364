/* The order in which a judging builds and runs its tests. The results do not depend on it. */
#include "judge/judging.h"

#include "base/parallel.h"

#include <string.h>

typedef struct {
    Judging *judging;
    size_t build_count; /* the first steps are builds, by Flavor */
    size_t *order;      /* of the tests that follow */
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
    if (options->on_progress)
        options->on_progress(options->progress_context, stage, judging->tests_done, judging->test_count);
}

static void record(Judging *judging, size_t test, const TestResult *result, Arena *text) {
    size_t group = judging->tests[test].group;
    pthread_mutex_lock(&judging->lock);
    TestRun *run = &judging->runs[test];
    run->result = (TestResult){result->verdict, result->cpu_ms, result->wall_ms, result->memory_kib, NULL, NULL, NULL};
    if (result->verdict != VERDICT_AC && test < judging->first_failures[group]) {
        judging->first_failures[group] = test;
        run->result = *result;
        arena_adopt(&judging->arena, text);
        const JudgeOptions *options = judging->solution.options;
        for (size_t later = test + 1; later < judging->test_count; later++)
            if (options->verdict_only || (!options->all && judging->tests[later].group == group))
                judging->runs[later].is_needless = true;
    }
    judging->tests_done++;
    show_progress(judging, "testing");
    pthread_mutex_unlock(&judging->lock);
}

static bool run_scheduled_test(Judging *judging, size_t test, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_ARENA text = {0};
    const atomic_bool *is_needless = &judging->runs[test].is_needless;
    TestData data;
    TestResult result = {0};
    if (!*is_needless && (!suite_read(judging->suite, test, &scratch, &data, error) ||
                          !run_test(&judging->solution, data, suite_token_rules(judging->suite, test), is_needless,
                                    &text, &result, error)))
        return false;
    record(judging, test, &result, &text);
    return true;
}

static bool take_step(void *context, size_t step, Error *error) {
    const Schedule *schedule = context;
    Solution *solution = &schedule->judging->solution;
    const Build *build;
    if (step > 0 && step < schedule->build_count) {
        solution_variant(solution, (Flavor)step);
        return true;
    }
    if (!solution_build(solution, &build, error))
        return false;
    if (step == 0 && build->compiled) {
        pthread_mutex_lock(&schedule->judging->lock);
        show_progress(schedule->judging, "testing");
        pthread_mutex_unlock(&schedule->judging->lock);
    }
    return step == 0 || !build->compiled ||
           run_scheduled_test(schedule->judging, schedule->order[step - schedule->build_count], error);
}

/* The groups take turns. Then the time-outs of a slow solution overlap, one for each group, rather than
 * waste a core on a test that turns out needless; and the long tests do not all come last. */
static size_t *interleave_groups(const Judging *judging, Arena *arena) {
    size_t group_count = judging->solution.problem->group_count;
    size_t *order = ARENA_NEW(arena, size_t, judging->test_count);
    size_t *next = ARENA_NEW(arena, size_t, group_count);
    for (size_t test = judging->test_count; test-- > 0;)
        next[judging->tests[test].group] = test;
    for (size_t placed = 0; placed < judging->test_count;)
        for (size_t group = 0; group < group_count; group++)
            if (next[group] < judging->test_count && judging->tests[next[group]].group == group)
                order[placed++] = next[group]++;
    return order;
}

bool run_tests(Judging *judging, Error *error) {
    SCOPED_ARENA scratch = {0};
    size_t group_count = judging->solution.problem->group_count;
    judging->runs = ARENA_NEW(&judging->arena, TestRun, judging->test_count);
    judging->first_failures = ARENA_NEW(&judging->arena, size_t, group_count);
    for (size_t group = 0; group < group_count; group++)
        judging->first_failures[group] = NO_TEST;
    /* Cores that would wait for the first build make those for analysis meanwhile. */
    int builds = judging->solution.options->quick ? 1 : judging->jobs < FLAVOR_COUNT ? judging->jobs : FLAVOR_COUNT;
    Schedule schedule = {judging, (size_t)builds, interleave_groups(judging, &scratch)};
    show_progress(judging, "compiling");
    return parallel_for(schedule.build_count + judging->test_count, judging->jobs, take_step, &schedule, error);
}
