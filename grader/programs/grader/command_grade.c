#include "base/file.h"
#include "base/text.h"
#include "batch/grade.h"
#include "batch/shard.h"
#include "problem/folder.h"
#include "programs/grader/assignment_options.h"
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

    /* Lateness and extensions can depend on the roster, so under an assignment feedback waits for it too. */
    bool is_assigned = option_given(invocation, OPTION_ASSIGNMENT);
    static const OptionId for_whole_class[] = {OPTION_ROSTER, OPTION_GRADEBOOK, OPTION_FEEDBACK_ZIP,
                                               OPTION_FEEDBACK_DIR};
    for (size_t i = 0; i < COUNT_OF(for_whole_class); i++)
        if (option_given(invocation, for_whole_class[i]) && (is_assigned || for_whole_class[i] != OPTION_FEEDBACK_DIR))
            return fail_input(error, "a shard holds only part of the class; give --%s to `grader merge` instead",
                              option_spec(for_whole_class[i])->name);
    const char *seed = option_text(invocation, OPTION_SEED, getenv("GRADER_SEED"));
    if (count > 1 && seed && strcmp(seed, "random") == 0)
        return fail_input(error, "with a random seed each shard would get other tests; give all the same number");
    return true;
}

static bool read_tasks(const Invocation *invocation, const Catalog *catalog, IntakeRequest *request, Error *error) {
    Arena *arena = invocation->arena;
    const Assignment *assignment = request->assignment;
    OptionValues names = invocation->options[OPTION_PROBLEM];
    const AssignedProblem *named = NULL;
    for (size_t i = 0; assignment && i < names.count; i++)
        if (!find_assigned(assignment, names.values[i], arena, &named, error))
            return false;
    if (named && names.count < assignment->problem_count)
        return fail_input(error, "an assignment's problems are graded together; leave out --problem");
    request->assigned_count = assignment ? assignment->problem_count : names.count;
    Task *assigned = ARENA_NEW(arena, Task, request->assigned_count + 1);
    for (size_t i = 0; i < request->assigned_count; i++) {
        if (assignment ? !task_load(assignment, &assignment->problems[i], catalog, arena, &assigned[i], error)
                       : !catalog_find(catalog, names.values[i], arena, &assigned[i].problem, error))
            return false;
        for (size_t j = 0; j < i; j++)
            if (strcmp(assigned[j].problem->id, assigned[i].problem->id) == 0)
                return fail_input(error, "--problem names %s twice", assigned[i].problem->id);
    }
    const Problem **problems = NULL;
    if (!catalog_list(catalog, arena, &problems, &request->known_count, error))
        return false;
    Task *known = ARENA_NEW(arena, Task, request->known_count + 1);
    for (size_t i = 0; i < request->known_count; i++)
        known[i].problem = problems[i];
    request->assigned = assigned;
    request->known = known;
    return true;
}

static bool read_request(const Invocation *invocation, const Catalog *catalog, IntakeRequest *request, Error *error) {
    static const OptionId OUTPUTS[] = {OPTION_FEEDBACK_DIR, OPTION_FEEDBACK_ZIP, OPTION_EXPORT_SOURCES};
    Arena *arena = invocation->arena;
    request->root = invocation->operands[0];
    request->student = option_text(invocation, OPTION_STUDENT, NULL);
    if (request->student && !*request->student)
        return fail_input(error, "--student takes a name, and this one is empty");
    for (size_t i = 0; i < COUNT_OF(OUTPUTS); i++)
        if (option_given(invocation, OUTPUTS[i]))
            *ARENA_PUSH(arena, request->outputs.items, request->outputs.count) =
                option_text(invocation, OUTPUTS[i], NULL);
    const char *export = option_text(invocation, OPTION_EXPORT_SOURCES, NULL);
    if (export && compare_names(path_resolve(export, arena), path_resolve(request->root, arena)) == 0)
        return fail_input(error, "--export-sources would write among the class's own files; name another folder");
    return read_tasks(invocation, catalog, request, error);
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

static void warn_of_setup(const Intake *intake, const GradeOptions *options) {
    bool has_generated_tests = false;
    for (size_t i = 0; i < intake->work_count; i++)
        has_generated_tests |= intake->work[i].task->problem->kind == PROBLEM_TYPED;
    if (options->seed == DEFAULT_SEED && has_generated_tests)
        class_output_warn("the seed is the public default, so anyone can list these tests and their answers; "
                          "for grades that count, give a secret --seed, or one in the assignment");
    for (size_t i = 0; i < intake->warnings.count; i++)
        class_output_warn("%s", intake->warnings.items[i]);
}

/* The cohort's files last as long as `setup`. */
static bool grade_class(const Invocation *invocation, const ClassOutput *output, Shard shard, Setup *setup,
                        Cohort *cohort, Error *error) {
    Arena *arena = invocation->arena;
    IntakeRequest request = {.assignment = output->assignment};
    Intake intake;
    if (!setup_read_assigned(invocation, output->assignment, setup, error))
        return false;
    if (option_given(invocation, OPTION_FIXES) && setup->judge.feedback == FEEDBACK_VERDICT)
        class_output_warn("--fixes is left out under the feedback \"verdict\", since a fix can reveal a test");
    if (!read_request(invocation, &setup->catalog, &request, error) || !setup_open_toolchain(setup, error) ||
        !intake_read(&request, toolchain_sandbox(setup->toolchain), arena, &intake, error) ||
        !check_not_empty(&request, &intake, error) || !class_output_check_names(output, &intake.cohort, error))
        return false;

    GradeOptions options = {setup->toolchain, setup->seed, setup->judge,
                            .fresh = option_given(invocation, OPTION_FRESH),
                            .fixes = option_given(invocation, OPTION_FIXES)};
    if (shard.count > 0)
        shard_select(&intake, shard.index, shard.count, setup->seed, grade_options_digest(&intake, &options), arena);
    if (!grade_with_progress(&intake, options, arena, error))
        return false;
    warn_of_setup(&intake, &options);
    *cohort = intake.cohort;
    return true;
}

bool command_grade(const Invocation *invocation, ExitStatus *status, Error *error) {
    SCOPED_SETUP setup = {0};
    Shard shard = {0};
    ClassOutput output;
    Cohort cohort;
    if (!read_shard(invocation, &shard, error) || !class_output_prepare(invocation, &output, error))
        return false;
    if (grade_class(invocation, &output, shard, &setup, &cohort, error))
        return class_output_finish(invocation, &output, &cohort, status, error);
    /* No fault of one student's files gets here, so the platform that waits for a score is told that there is none. */
    Error cause = *error;
    cause.kind = ERROR_INTERNAL;
    if (option_given(invocation, OPTION_STUDENT))
        deliver_failure(invocation, option_text(invocation, OPTION_PROBLEM, "grade"), invocation->operands[0], &cause);
    return false;
}
