#include "server/definition.h"
#include "server/worker/job_runner.h"
#include "store/server/accounts.h"
#include "store/server/assignments.h"

#include <stdlib.h>

static void delete_json(void *json) { cJSON_Delete(json); }

static bool parse_in_arena(const char *text, Arena *arena, const cJSON **json, Error *error) {
    cJSON *parsed = NULL;
    if (text && !json_parse(bytes_of(text), &parsed, error))
        return false;
    arena_defer(arena, delete_json, parsed);
    *json = parsed;
    return true;
}

static JudgeOptions options_for(const JobRunner *runner, const JudgeConfig *config, const char *style) {
    JudgeOptions options = *runner->options;
    options.quick = config->options.quick;
    options.thorough = config->options.thorough;
    options.time_limit_ms = config->options.time_limit_ms;
    options.memory_limit_kib = config->options.memory_limit_kib;
    /* A slow worker's own factor comes on top of the server's. */
    if (config->options.time_factor > 0)
        options.time_factor = config->options.time_factor * (options.time_factor > 0 ? options.time_factor : 1);
    options.style = style_from_name(style);
    return options;
}

static bool apply_assignment(Database *database, int64_t id, const ProblemEntry *entry, Arena *arena, JobPlan *plan,
                             Error *error) {
    StoredAssignment *assignment;
    size_t count;
    const char *text;
    const cJSON *provided, *file;
    if (!assignments_read(database, (AssignmentFilter){.id = id}, OWNER_ID, arena, &assignment, &count, error) ||
        !assignment_read_provided(database, id, arena, &text, error) || !parse_in_arena(text, arena, &provided, error))
        return false;
    if (count == 0)
        return true;
    const AssignedProblem *assigned = assignment_problem(&assignment->definition, plan->file.problem);
    if (assigned && !definition_means(assigned, entry))
        plan->problem = NULL;
    plan->seed = assignment->definition.seed;
    plan->options = assignment_judge_options(&assignment->definition, plan->options);
    cJSON_ArrayForEach(file, json_get(provided, plan->file.problem)) {
        Source source = source_from_bytes(file->string, bytes_of(file->valuestring), arena);
        source.is_fixed = true;
        *ARENA_PUSH(arena, plan->provided, plan->provided_count) = source;
    }
    return true;
}

/* A submission is judged again, and mended, on the tests that it was first judged on. */
static uint64_t seed_of_report(const char *text, uint64_t otherwise) {
    SCOPED_JSON report = NULL;
    Error ignored;
    const char *seed = text && json_parse(bytes_of(text), &report, &ignored) ? json_text(report, "seed") : NULL;
    return seed ? strtoull(seed, NULL, 10) : otherwise;
}

bool job_plan(const JobRunner *runner, Database *database, ProblemSet *problems, const Job *job, Arena *arena,
              JobPlan *plan, Error *error) {
    *plan = (JobPlan){.job = job, .file = job->entry};
    if (!parse_in_arena(job->question, arena, &plan->question, error))
        return false;
    const cJSON *question = plan->question;
    if (question)
        plan->file = (SubmittedFile){json_text(question, "problem"), json_text(question, "name"),
                                     json_text(question, "style"), json_text(question, "source")};
    JudgeConfig config;
    const ProblemEntry *entry;
    if (!judge_config_accept(database, problems, plan->file.problem, &config, &entry, error))
        return false;
    plan->problem = entry ? entry->problem : NULL;
    plan->options = options_for(runner, &config, plan->file.style);
    plan->seed = seed_of_report(question ? json_text(question, "report") : job->earlier_report, config.seed);
    int64_t assignment_id = question ? (int64_t)json_number(question, "assignment", 0) : job->assignment_id;
    if (assignment_id && !apply_assignment(database, assignment_id, entry, arena, plan, error))
        return false;
    plan->options.feedback = cJSON_IsTrue(json_get(question, "exam")) ? FEEDBACK_VERDICT : FEEDBACK_FULL;
    return true;
}
