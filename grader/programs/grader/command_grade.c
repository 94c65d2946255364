#include "base/text.h"
#include "batch/grade.h"
#include "batch/shard.h"
#include "programs/grader/class_output.h"
#include "programs/grader/handlers.h"
#include "programs/options/commands.h"
#include "programs/options/deliver.h"
#include "programs/options/setup.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char CLEAR_LINE[] = "\r\x1b[K";

static bool read_shard(const Invocation *invocation, Shard *shard, Error *error) {
    const char *text = option_text(invocation, OPTION_SHARD, NULL);
    if (!text)
        return true;
    const char *slash = strchr(text, '/');
    int64_t index = 0;
    int64_t count = 0;
    if (!slash || !text_to_integer(arena_copy(invocation->arena, text, (size_t)(slash - text)), &index) ||
        !text_to_integer(slash + 1, &count) || index < 1 || index > count || count > MAX_SHARDS)
        return fail_input(error, "--shard takes K/N with K from 1 to N and N up to %d, as in 1/3, not \"%s\"",
                          MAX_SHARDS, text);
    *shard = (Shard){.index = (int)index, .count = (int)count};

    static const OptionId for_whole_class[] = {OPTION_ROSTER, OPTION_GRADEBOOK};
    for (size_t i = 0; i < COUNT_OF(for_whole_class); i++)
        if (option_given(invocation, for_whole_class[i]))
            return fail_input(error, "a shard holds only part of the class; give --%s to `grader merge` instead",
                              option_spec(for_whole_class[i])->name);
    const char *seed = option_text(invocation, OPTION_SEED, getenv("GRADER_SEED"));
    if (count > 1 && seed && strcmp(seed, "random") == 0)
        return fail_input(error, "with a random seed each shard would get other tests; give all the same number");
    return true;
}

static bool add_assigned(IntakeRequest *request, const Problem *problem, Arena *arena, Error *error) {
    for (size_t i = 0; i < request->assigned_count; i++)
        if (strcmp(request->assigned[i]->id, problem->id) == 0)
            return fail_input(error, "--problem names %s twice", problem->id);
    *ARENA_PUSH(arena, request->assigned, request->assigned_count) = problem;
    return true;
}

static bool read_request(const Invocation *invocation, const Catalog *catalog, IntakeRequest *request, Error *error) {
    *request = (IntakeRequest){
        .root = invocation->operands[0],
        .student = option_text(invocation, OPTION_STUDENT, NULL),
        .skipped = option_text(invocation, OPTION_FEEDBACK_DIR, NULL),
    };
    if (request->student && !*request->student)
        return fail_input(error, "--student takes a name, and this one is empty");
    const OptionValues *names = &invocation->options[OPTION_PROBLEM];
    for (size_t i = 0; i < names->count; i++) {
        const Problem *problem = NULL;
        if (!catalog_find(catalog, names->values[i], invocation->arena, &problem, error) ||
            !add_assigned(request, problem, invocation->arena, error))
            return false;
    }
    return catalog_list(catalog, invocation->arena, &request->known, &request->known_count, error);
}

/* One student who handed in nothing still gets a report. A whole class that did is more likely a wrong call. */
static bool check_not_empty(const IntakeRequest *request, const Intake *intake, Error *error) {
    if (intake->work_count > 0 || (request->student && request->assigned_count > 0))
        return true;
    class_output_warn_unplaced(&intake->cohort);
    return fail_input(error, "nothing to grade in %s; files go in STUDENT/PROBLEM.c, or in STUDENT.c with --problem",
                      request->root);
}

static void draw_progress(BatchProgress progress) {
    SCOPED_BUFFER line = {0};
    buffer_puts(&line, CLEAR_LINE);
    progress_to_text(progress, &line);
    fputs(line.data, stderr);
}

static bool wants_progress(void) {
    const char *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
}

static bool grade_with_progress(Intake *intake, GradeOptions options, Arena *arena, Error *error) {
    BatchProgress outcome = {0};
    options.on_progress = wants_progress() ? draw_progress : NULL;
    bool graded = grade_all(intake, &options, arena, &outcome, error);
    if (options.on_progress)
        fputs(CLEAR_LINE, stderr);
    if (outcome.reused > 0)
        fprintf(stderr, "grader: %zu of %zu results were known already; --fresh judges them again\n", outcome.reused,
                outcome.total);
    return graded;
}

static bool grade_class(const Invocation *invocation, Shard shard, Cohort *cohort, Error *error) {
    Arena *arena = invocation->arena;
    SCOPED_SETUP setup = {0};
    IntakeRequest request;
    Intake intake;
    if (!setup_read(invocation, &setup, error) || !read_request(invocation, &setup.catalog, &request, error) ||
        !setup_open_toolchain(&setup, error) ||
        !intake_read(&request, toolchain_sandbox(setup.toolchain), arena, &intake, error) ||
        !check_not_empty(&request, &intake, error))
        return false;

    GradeOptions options = {setup.toolchain, setup.seed, setup.judge, .fresh = option_given(invocation, OPTION_FRESH)};
    if (shard.count > 0)
        shard_select(&intake, shard.index, shard.count, setup.seed, grade_options_digest(&intake, &options), arena);
    if (!grade_with_progress(&intake, options, arena, error))
        return false;
    *cohort = intake.cohort;
    if (request.student)
        cohort_find_missing(cohort, arena);
    return true;
}

bool command_grade(const Invocation *invocation, ExitStatus *status, Error *error) {
    Shard shard = {0};
    ClassOutput output;
    Cohort cohort;
    if (!read_shard(invocation, &shard, error) || !class_output_prepare(invocation, &output, error))
        return false;
    if (grade_class(invocation, shard, &cohort, error))
        return class_output_finish(invocation, &output, &cohort, status, error);
    /* No fault of one student's files gets here, so the platform that waits for a score is told that there is none. */
    Error cause = *error;
    cause.kind = ERROR_INTERNAL;
    if (option_given(invocation, OPTION_STUDENT))
        deliver_failure(invocation, option_text(invocation, OPTION_PROBLEM, "grade"), invocation->operands[0], &cause);
    return false;
}
