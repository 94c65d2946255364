/* The owner and the people in an assignment: inviting them, watching them, and giving them terms of their own. */
#include "base/text.h"
#include "batch/roster.h"
#include "server/api/access.h"
#include "server/api/api.h"
#include "server/api/grades.h"

#include <sys/param.h>

enum { STUCK_AFTER_ATTEMPTS = 3, STUCK_AFTER_MS_PER_MINUTE = 20 * 1000 };

static bool find_person(Request *request, bool may_add, const StoredAssignment **assignment, User *user) {
    const char *name;
    if (!access_find_assignment(request, request->parameter, assignment) ||
        !request_required_text(request, "name", SMALL_TEXT_BYTES, &name))
        return false;
    name = bytes_copy(request->arena, text_trim(bytes_of(name))).data;
    if (!(may_add ? user_find_or_add(request_database(request), name, request->arena, user, request->error)
                  : request_find_user(request, name, user)))
        return false;
    return user->id != OWNER_ID || fail_input(request->error, "\"%s\" is the owner, who takes no part", name);
}

static const char *server_url(const Request *request) {
    const char *host = exchange_header(request->exchange, "Host");
    return request->service->site.public_url ?: host ? arena_printf(request->arena, "http://%s", host) : "";
}

bool api_invite(Request *request) {
    const StoredAssignment *assignment;
    User user;
    AccessToken token = {0};
    if (!find_person(request, true, &assignment, &user))
        return false;
    Database *database = request_database(request);
    TokenHolder holder = {user.id, assignment->id};
    bool revokes = cJSON_IsTrue(json_get(request->body, "revoke_earlier"));
    if (!database_begin(database, COMMIT_DURABLY, request->error))
        return false;
    bool invited = participant_invite(database, assignment->id, user.id, request->error) &&
                   (!revokes || token_remove_invitations(database, holder, request->error)) &&
                   token_add(database, holder, TOKEN_INVITATION, "", request->arena, &token, request->error);
    if (!database_end(database, invited, request->error))
        return false;
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_text(json, "name", user.name);
    json_add_text(json, "url", arena_printf(request->arena, "%s/login?token=%s", server_url(request), token.secret));
    json_add_text(json, "token", token.secret);
    return reply_json(request, MHD_HTTP_CREATED, json);
}

bool api_read_roster(Request *request) {
    Roster roster;
    if (!roster_parse(buffer_view(&request->exchange->body), request->arena, &roster, request->error))
        return fail_within(request->error, "the roster");
    SCOPED_JSON json = cJSON_CreateObject();
    cJSON *names = cJSON_AddArrayToObject(json, "names");
    for (size_t i = 0; i < roster.count; i++)
        cJSON_AddItemToArray(names, cJSON_CreateString(text_printable_name(roster.members[i].label, request->arena)));
    return reply_json(request, MHD_HTTP_OK, json);
}

bool api_set_terms(Request *request) {
    const StoredAssignment *assignment;
    User user;
    if (!find_person(request, false, &assignment, &user))
        return false;
    const cJSON *terms = json_get(request->body, "terms");
    if (!cJSON_IsObject(terms))
        return fail_input(request->error, "the body needs \"terms\", such as {\"extra_minutes\": 15}");
    SCOPED_BUFFER text = {0};
    json_print(terms, false, &text);
    return participant_set_terms(request_database(request), assignment->id, user.id, text.data, request->error) &&
           reply_empty(request, MHD_HTTP_NO_CONTENT);
}

/* Has a problem left, and either keeps failing it, or has sent nothing for a third of the clock. */
static bool is_stuck(const StoredAssignment *assignment, const Graded *person) {
    const Assignment *definition = &assignment->definition;
    int64_t active_ms = person->participant.started_ms;
    bool has_work_left = false, keeps_failing = false;
    if (active_ms == NO_TIME || assignment_phase(assignment, &person->participant) != PHASE_RUNNING)
        return false;
    for (const AssignmentWork *work = person->work; work < person->work + definition->problem_count; work++) {
        has_work_left |= !work->is_solved;
        keeps_failing |= !work->is_solved && work->fruitless >= STUCK_AFTER_ATTEMPTS;
        if (work->count)
            active_ms = MAX(active_ms, work->submissions[work->count - 1].submitted_at);
    }
    bool is_silent =
        definition->minutes && assignment->now_ms - active_ms > definition->minutes * STUCK_AFTER_MS_PER_MINUTE;
    return keeps_failing || (has_work_left && is_silent);
}

bool api_list_participants(Request *request) {
    const StoredAssignment *found;
    if (!access_find_assignment(request, request->parameter, &found))
        return false;
    StoredAssignment assignment = *found;
    Graded *people;
    size_t count;
    if (!grades_of_all(request, &assignment, &people, &count))
        return false;
    request_release_database(request);
    SCOPED_JSON definition = assignment_to_json(&assignment.definition);
    cJSON *students = cJSON_GetObjectItemCaseSensitive(definition, "students");
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_integer(json, "now", assignment.now_ms);
    cJSON *list = cJSON_AddArrayToObject(json, "participants");
    for (const Graded *person = people; person < people + count; person++) {
        cJSON *item = json_push_object(list);
        json_add_text(item, "name", person->participant.name);
        json_add_clock(item, &assignment, &person->participant);
        cJSON_AddBoolToObject(item, "stuck", is_stuck(&assignment, person));
        cJSON_AddNumberToObject(item, "points", person->points);
        cJSON *terms = cJSON_DetachItemFromObjectCaseSensitive(students, person->participant.name);
        cJSON_AddItemToObject(item, "terms", terms ?: cJSON_CreateObject());
        cJSON *work = cJSON_AddArrayToObject(item, "work");
        for (size_t i = 0; i < assignment.definition.problem_count; i++)
            cJSON_AddItemToArray(work, work_to_json(&person->work[i]));
    }
    return reply_json(request, MHD_HTTP_OK, json);
}
