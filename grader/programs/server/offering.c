#include "programs/server/offering.h"

#include "base/file.h"
#include "base/spelling.h"
#include "programs/server/store_options.h"
#include "server/definition.h"
#include "server/process.h"
#include "store/server/submissions.h"

#include <string.h>

static bool is_path(const Assignment *assignment, const AssignedProblem *problem, const char **ids, size_t id_count,
                    Arena *arena) {
    bool is_known = choice_index(problem->name, ids, id_count) < id_count;
    const char *path = assignment_path(assignment, problem->name, arena);
    return strcmp(problem->name, problem->id) != 0 || (!is_known && folder_exists(path));
}

static bool read_files(const Invocation *invocation, const Catalog *catalog, Offering *offering, Error *error) {
    Arena *arena = invocation->arena;
    const OptionValues *files = &invocation->options[OPTION_ASSIGNMENT];
    const char **ids = NULL;
    size_t id_count = 0;
    if (files->count && !catalog_ids(catalog, arena, &ids, &id_count, error))
        return false;
    for (size_t i = 0; i < files->count; i++) {
        Assignment *assignment = ARENA_PUSH(arena, offering->assignments, offering->assignment_count);
        if (!assignment_load(files->values[i], arena, assignment, error))
            return false;
        const char *name = path_name(files->values[i]);
        assignment->id = assignment->id ?: definition_make_id(arena_copy(arena, name, strcspn(name, ".")), arena);
        for (size_t j = 0; j < i; j++)
            if (strcmp(offering->assignments[j].id, assignment->id) == 0)
                return fail_input(error, "%s and %s are both \"%s\"; give each its own \"id\"", files->values[j],
                                  files->values[i], assignment->id);
        for (const AssignedProblem *problem = assignment->problems;
             problem < assignment->problems + assignment->problem_count; problem++)
            if (is_path(assignment, problem, ids, id_count, arena))
                *ARENA_PUSH(arena, offering->folders.items, offering->folders.count) =
                    assignment_path(assignment, problem->name, arena);
    }
    return true;
}

/* A server knows a problem by its id alone, so two of one name would be judged by the wrong tests. */
static bool check_folder(const Catalog *catalog, const char *folder, Service *service, Error *error) {
    SCOPED_ARENA scratch = {0};
    Catalog alone = *catalog;
    alone.folders = &folder;
    alone.folder_count = 1;
    alone.on_warning = NULL;
    ProblemSet own;
    if (!problem_set_open(&alone, &scratch, &own, error))
        return false;
    for (const ProblemEntry *entry = own.entries; entry < own.entries + own.count; entry++) {
        ProblemEntry *served = problem_set_entry(&service->problems, entry->id);
        if (!entry->is_own)
            continue;
        if (strcmp(served->fingerprint.hex, entry->fingerprint.hex) != 0)
            return fail_input(error, "%s is not the only problem called \"%s\"; rename one of them", folder, entry->id);
        served->is_only_assigned = true;
    }
    return true;
}

bool offering_read(const Invocation *invocation, const Setup *setup, Service *service, Offering *offering,
                   Error *error) {
    Arena *arena = invocation->arena;
    *offering = (Offering){0};
    if (!read_files(invocation, &setup->catalog, offering, error))
        return false;
    Catalog catalog = setup->catalog;
    const char **folders = ARENA_NEW(arena, const char *, catalog.folder_count + offering->folders.count);
    for (size_t i = 0; i < catalog.folder_count + offering->folders.count; i++)
        folders[i] = i < catalog.folder_count ? catalog.folders[i] : offering->folders.items[i - catalog.folder_count];
    catalog.folders = folders;
    catalog.folder_count += offering->folders.count;
    if (!problem_set_open(&catalog, arena, &service->problems, error))
        return false;
    for (size_t i = 0; i < offering->folders.count; i++)
        if (!check_folder(&catalog, offering->folders.items[i], service, error))
            return false;
    const OptionValues *only = &invocation->options[OPTION_ONLY];
    service->serves_named_only = only->count > 0;
    for (size_t i = 0; i < only->count; i++) {
        ProblemEntry *entry;
        if (!problem_set_find(&service->problems, only->values[i], &entry, error))
            return false;
        entry->is_named = true;
    }
    for (size_t i = 0; i < offering->assignment_count; i++)
        if (!definition_check(&offering->assignments[i], &service->problems, &setup->judge, error))
            return fail_within(error, "%s", invocation->options[OPTION_ASSIGNMENT].values[i]);
    if (only->count)
        problem_set_keep_named(&service->problems, offering->assignments, offering->assignment_count);
    return true;
}

/* The teacher's files go into the store, since a worker may be on another machine. */
static bool save_assignment(Database *database, const Assignment *assignment, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_JSON provided = cJSON_CreateObject();
    for (const AssignedProblem *problem = assignment->problems;
         problem < assignment->problems + assignment->problem_count; problem++) {
        cJSON *files = cJSON_AddObjectToObject(provided, problem->id);
        for (size_t i = 0; i < problem->provided.count; i++) {
            Source source;
            if (!source_load(assignment_path(assignment, problem->provided.items[i], &scratch), &scratch, &source,
                             error))
                return false;
            if (source.refusal)
                return fail_input(error, "%s: %s", source.name, source.refusal);
            json_add_text(files, path_name(source.name), source.text.data);
        }
    }
    SCOPED_BUFFER text = {0};
    json_print(provided, false, &text);
    bool saved;
    return assignment_save(database, assignment, text.data, true, &saved, error);
}

/* Unless one is chosen, the seed that scores were earned under stays. Only an exam leaves one that was no secret. */
static bool settle_seed(const Invocation *invocation, Database *database, const JudgeConfig *last, JudgeConfig *config,
                        Error *error) {
    SCOPED_ARENA scratch = {0};
    Submission *submissions;
    size_t count;
    if (!submission_list(database, (SubmissionFilter){.limit = 1}, &scratch, &submissions, &count, error))
        return false;
    bool is_exam = config->options.feedback == FEEDBACK_VERDICT, was_exam = last->options.feedback == FEEDBACK_VERDICT;
    if (was_exam && !is_exam && count > 0)
        log_line("this was an exam; without --feedback verdict, its users now get their full reports and the seed");
    if (option_given(invocation, OPTION_SEED) || environment_text("GRADER_SEED"))
        return true;
    if (count > 0 && last->is_published && (was_exam || !is_exam))
        config->seed = last->seed;
    else if (is_exam)
        return judge_config_secret_seed(database, &config->seed, error);
    return true;
}

/* A new store takes the whole library, and keeps to that when a later release adds more. */
static bool serve_library(Database *database, const ProblemSet *problems, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char **ids;
    size_t count;
    if (!catalog_ids(&problems->built_in, &scratch, &ids, &count, error) ||
        !database_begin(database, COMMIT_DURABLY, error))
        return false;
    return database_end(database, served_choose_all(database, ids, count, error), error);
}

static bool warn_of_unfit_assignments(Database *database, const Service *service, Error *error) {
    SCOPED_ARENA scratch = {0};
    StoredAssignment *assignments;
    size_t count;
    if (!assignments_read(database, (AssignmentFilter){0}, OWNER_ID, &scratch, &assignments, &count, error))
        return false;
    for (const StoredAssignment *assignment = assignments; assignment < assignments + count; assignment++)
        if (assignment_phase(assignment, &assignment->user) != PHASE_OVER &&
            !definition_check(&assignment->definition, &service->problems, &service->config.options, error))
            log_line("the assignment \"%s\" needs the options that it was made under, such as its --assignment: %s",
                     assignment->definition.id, error->message);
    return true;
}

/* What kept a check from running may have been mended since. */
static bool rejudge_partial(Database *database, const ProblemSet *problems, Error *error) {
    SCOPED_ARENA scratch = {0};
    Texts partial;
    int64_t count;
    if (!submission_partial_problems(database, &scratch, &partial, error))
        return false;
    for (size_t i = 0; i < partial.count; i++)
        if (problem_set_entry(problems, partial.items[i]) &&
            !queue_rejudge(database, (RejudgeFilter){.problem = partial.items[i], .only_partial = true}, &count, error))
            return false;
    return true;
}

bool offering_publish(const Invocation *invocation, const Offering *offering, Database *database, Service *service,
                      Error *error) {
    for (size_t i = 0; i < offering->assignment_count; i++)
        if (!save_assignment(database, &offering->assignments[i], error))
            return fail_within(error, "%s", invocation->options[OPTION_ASSIGNMENT].values[i]);
    JudgeConfig last;
    const ProblemSet *problems = &service->problems;
    if (!judge_config_read(database, &last, error) ||
        !settle_seed(invocation, database, &last, &service->config, error) ||
        (!last.is_published && !serve_library(database, problems, error)) ||
        !judge_config_publish(database, &service->config, problems, error))
        return false;
    return warn_of_unfit_assignments(database, service, error) && rejudge_partial(database, problems, error);
}
