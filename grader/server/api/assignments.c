/* Assignments: seeing and starting one, and the owner's making and changing them. */
#include "server/api/access.h"
#include "server/api/api.h"
#include "server/api/grades.h"
#include "server/definition.h"

#include <string.h>

static void add_if_set(cJSON *json, const char *key, int64_t number) {
    if (number)
        json_add_integer(json, key, number);
}

void json_add_clock(cJSON *json, const StoredAssignment *assignment, const Participant *participant) {
    static const char *const PHASES[] = {
        [PHASE_UPCOMING] = "upcoming", [PHASE_READY] = "ready", [PHASE_RUNNING] = "running", [PHASE_OVER] = "over"};
    json_add_text(json, "phase", PHASES[assignment_phase(assignment, participant)]);
    add_if_set(json, "started_at", participant->started_ms);
    int64_t started_ms = participant->user_id == OWNER_ID ? NO_TIME : participant->started_ms;
    add_if_set(json, "ends_at", assignment_ends_ms(&assignment->definition, participant->terms, started_ms));
}

/* Nothing here tells which problems it has. */
static void add_rules(const Request *request, cJSON *json, const StoredAssignment *assignment) {
    const Assignment *definition = &assignment->definition;
    const StudentTerms *terms = assignment->user.terms;
    Deadlines deadlines = assignment_deadlines(definition, terms);
    double max_points = 0;
    for (size_t i = 0; i < definition->problem_count; i++)
        max_points += definition->problems[i].points;
    bool is_exam =
        definition->feedback == FEEDBACK_VERDICT || request->service->config.options.feedback == FEEDBACK_VERDICT;
    json_add_text(json, "id", definition->id);
    json_add_text(json, "title", definition->title ?: definition->id);
    json_add_integer(json, "now", assignment->now_ms);
    json_add_clock(json, assignment, &assignment->user);
    json_add_text(json, "feedback", is_exam ? "verdict" : "full");
    cJSON_AddBoolToObject(json, "released", assignment->is_released);
    json_add_integer(json, "problem_count", (int64_t)definition->problem_count);
    cJSON_AddNumberToObject(json, "max_points", points_rounded(max_points));
    add_if_set(json, "opens_at", deadlines.opens_ms);
    add_if_set(json, "due_at", deadlines.due_ms);
    add_if_set(json, "closes_at", deadlines.closes_ms);
    add_if_set(json, "minutes", definition->minutes ? definition->minutes + (terms ? terms->extra_minutes : 0) : 0);
    add_if_set(json, "attempts", definition->attempts);
    add_if_set(json, "seconds_between_attempts", definition->seconds_between_attempts);
    if (definition->late_percent_per_day > 0)
        cJSON_AddNumberToObject(json, "late_percent_per_day", definition->late_percent_per_day);
    SCOPED_JSON whole = assignment_to_json(definition);
    cJSON_AddItemToObject(json, "rules",
                          cJSON_DetachItemFromObjectCaseSensitive(whole, "rules") ?: cJSON_CreateObject());
}

static bool add_problems(Request *request, cJSON *json, const StoredAssignment *assignment) {
    Graded own;
    if (!grades_of_user(request, assignment, &own))
        return false;
    cJSON *list = cJSON_AddArrayToObject(json, "problems");
    for (size_t i = 0; i < assignment->definition.problem_count; i++) {
        const AssignedProblem *problem = &assignment->definition.problems[i];
        ProblemEntry *entry = problem_set_entry(&request->service->problems, problem->id);
        if (entry && !problem_set_load(&request->service->problems, entry, request->error))
            return false;
        cJSON *item = json_push_object(list);
        json_add_text(item, "id", problem->id);
        json_add_text(item, "title", entry ? entry->problem->title : problem->id);
        cJSON_AddNumberToObject(item, "max_points", problem->points);
        cJSON_AddItemToObject(item, "work", work_to_json(&own.work[i]));
    }
    return true;
}

/* Read afresh, since the request may have changed it. */
static bool reply_with_assignment(Request *request, unsigned status, const char *name, bool must_say_end) {
    const StoredAssignment *assignment;
    SCOPED_JSON json = cJSON_CreateObject();
    request->has_assignments = false;
    if (!access_find_assignment(request, name, &assignment))
        return false;
    add_rules(request, json, assignment);
    if (access_shows_problems(request, assignment) && !add_problems(request, json, assignment))
        return false;
    if (must_say_end && !json_get(json, "ends_at"))
        cJSON_AddNullToObject(json, "ends_at");
    if (request_is_owners(request))
        cJSON_AddRawToObject(json, "definition", assignment->text);
    return reply_json(request, status, json);
}

bool api_show_assignment(Request *request) {
    return reply_with_assignment(request, MHD_HTTP_OK, request->parameter, false);
}

bool api_list_assignments(Request *request) {
    const StoredAssignment *assignments;
    size_t count;
    if (!access_assignments(request, &assignments, &count))
        return false;
    SCOPED_JSON json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "assignments");
    for (size_t i = 0; i < count; i++)
        add_rules(request, json_push_object(list), &assignments[i]);
    return reply_json(request, MHD_HTTP_OK, json);
}

bool api_start_assignment(Request *request) {
    const StoredAssignment *assignment;
    if (!access_find_assignment(request, request->parameter, &assignment))
        return false;
    AssignmentPhase phase = assignment_phase(assignment, &assignment->user);
    if (assignment->user.started_ms == NO_TIME && !request_is_owners(request)) {
        if (phase == PHASE_UPCOMING || phase == PHASE_OVER)
            return access_refuse(request, assignment, phase == PHASE_OVER ? REFUSED_TIME_OVER : REFUSED_NOT_OPEN);
        if (!participant_start(request_database(request), assignment->id, request->user.id, assignment->now_ms,
                               request->error))
            return false;
    }
    return reply_with_assignment(request, MHD_HTTP_OK, request->parameter, true);
}

static bool read_definition(Request *request, Assignment *definition) {
    return assignment_from_json(request->body, NULL, request->arena, definition, request->error) &&
           definition_check(definition, &request->service->problems, &request->service->config.options, request->error);
}

bool api_add_assignment(Request *request) {
    Assignment definition;
    if (!read_definition(request, &definition))
        return false;
    for (size_t i = 0; i < definition.problem_count; i++)
        if (definition.problems[i].provided.count)
            return fail_input(request->error,
                              "\"provided\" names files; give such an assignment to `grader serve --assignment`");
    const char *stem = definition.id ? NULL : definition_make_id(definition.title ?: "", request->arena);
    bool saved = false;
    for (int number = 1; !saved; number++) {
        if (stem)
            definition.id = number == 1 ? stem : arena_printf(request->arena, "%s-%d", stem, number);
        if (!assignment_save(request_database(request), &definition, NULL, false, &saved, request->error))
            return false;
        if (!saved && !stem)
            return refuse(request, MHD_HTTP_CONFLICT, "there is an assignment \"%s\" already; PUT changes it",
                          definition.id);
    }
    exchange_add_header(request->exchange, "Location",
                        arena_printf(request->arena, "/api/assignments/%s", definition.id));
    return reply_with_assignment(request, MHD_HTTP_CREATED, definition.id, false);
}

bool api_change_assignment(Request *request) {
    const StoredAssignment *old;
    Assignment definition;
    bool saved;
    if (!access_find_assignment(request, request->parameter, &old) || !read_definition(request, &definition))
        return false;
    if (definition.id && strcmp(definition.id, old->definition.id) != 0)
        return fail_input(request->error, "an assignment's \"id\" cannot change");
    definition.id = old->definition.id;
    return assignment_save(request_database(request), &definition, NULL, true, &saved, request->error) &&
           api_show_assignment(request);
}

bool api_remove_assignment(Request *request) {
    const StoredAssignment *assignment;
    return access_find_assignment(request, request->parameter, &assignment) &&
           assignment_remove(request_database(request), assignment->id, request->error) &&
           reply_empty(request, MHD_HTTP_NO_CONTENT);
}

bool api_release_feedback(Request *request) {
    const StoredAssignment *assignment;
    bool is_released;
    return access_find_assignment(request, request->parameter, &assignment) &&
           request_required_flag(request, "released", &is_released) &&
           assignment_release(request_database(request), assignment->id, is_released, request->error) &&
           reply_empty(request, MHD_HTTP_NO_CONTENT);
}
