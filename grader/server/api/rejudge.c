#include "server/api/access.h"
#include "server/api/api.h"

#include <string.h>

/* A misspelt field must not turn into "everything". */
static bool read_rejudge_field(Request *request, const cJSON *field, RejudgeFilter *filter) {
    const char *text = cJSON_GetStringValue(field);
    const StoredAssignment *assignment;
    User user = {0};
    Verdict verdict;
    if (strcmp(field->string, "submission") == 0 && json_id(field)) {
        filter->submission_id = json_id(field);
    } else if (strcmp(field->string, "problem") == 0 && text) {
        filter->problem = text;
        return request_check_problem(request, text);
    } else if (strcmp(field->string, "user") == 0 && text) {
        if (!request_find_user(request, text, &user))
            return false;
        filter->user_id = user.id;
    } else if (strcmp(field->string, "assignment") == 0 && text) {
        if (!access_find_assignment(request, text, &assignment))
            return false;
        filter->assignment_id = assignment->id;
    } else if (strcmp(field->string, "verdict") == 0 && text && verdict_from_code(text, &verdict)) {
        filter->verdict = verdict_code(verdict);
    } else {
        return fail_input(request->error,
                          "cannot use \"%.100s\": give a \"submission\" id, a \"problem\", a \"user\", an "
                          "\"assignment\" or a \"verdict\" such as \"IE\"",
                          field->string);
    }
    return true;
}

bool api_rejudge(Request *request) {
    RejudgeFilter wanted = {0};
    const cJSON *field;
    cJSON_ArrayForEach(field, request->body) {
        if (!read_rejudge_field(request, field, &wanted))
            return false;
    }
    /* Problem by problem, so that submissions to one that the server no longer has keep their verdicts. */
    ProblemSet *problems = &request->service->problems;
    Database *database = request_database(request);
    int64_t total = 0;
    for (ProblemEntry *entry = problems->entries; entry < problems->entries + problems->count; entry++) {
        RejudgeFilter filter = wanted;
        filter.problem = entry->id;
        int64_t count = 0;
        if ((!wanted.problem || strcmp(wanted.problem, entry->id) == 0) &&
            !(judge_config_publish_problem(database, problems, entry, request->error) &&
              queue_rejudge(database, filter, &count, request->error)))
            return false;
        total += count;
    }
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_integer(json, "queued", total);
    return reply_json(request, MHD_HTTP_ACCEPTED, json);
}
