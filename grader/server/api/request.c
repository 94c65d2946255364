#include "server/api/request.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

Database *request_database(Request *request) {
    if (!request->database)
        request->database = store_pool_borrow(request->service->pool);
    return request->database;
}

void request_release_database(Request *request) {
    if (request->database)
        store_pool_return(request->service->pool, request->database);
    request->database = NULL;
}

bool request_is_owners(const Request *request) { return request->user.id == OWNER_ID; }

bool request_is_in_exam(const Request *request) {
    return request->service->config.options.feedback == FEEDBACK_VERDICT && !request_is_owners(request);
}

bool is_owners_token(const Service *service, const char *token) {
    return secret_equal(token, service->link_token) ||
           (service->owner_token && secret_equal(token, service->owner_token));
}

bool request_required_text(Request *request, const char *field, size_t limit_bytes, const char **text) {
    *text = json_text(request->body, field);
    if (!*text)
        return fail_input(request->error, "the body needs \"%s\", as a string", field);
    return strlen(*text) <= limit_bytes ||
           fail_input(request->error, "\"%s\" is over its limit of %zu bytes", field, limit_bytes);
}

bool request_optional_text(Request *request, const char *field, size_t limit_bytes, const char **text) {
    const cJSON *given = json_get(request->body, field);
    return !given || cJSON_IsNull(given) || request_required_text(request, field, limit_bytes, text);
}

bool request_query_integer(Request *request, const char *name, int64_t min, int64_t max, int64_t *integer) {
    const char *text = exchange_query(request->exchange, name);
    return !text || (text_to_integer(text, integer) && *integer >= min && *integer <= max) ||
           fail_input(request->error, "\"%s\" must be a whole number from %" PRId64 " to %" PRId64, name, min, max);
}

bool request_find_problem(Request *request, const char *id, const Problem **problem) {
    const Problems *problems = &request->service->config.problems;
    *problem = problems_find(problems, id);
    if (*problem)
        return true;
    request->exchange->status = MHD_HTTP_NOT_FOUND;
    return problems_fail_unknown(problems, id, request->error);
}

bool request_find_user(Request *request, const char *name, User *user) {
    return user_find(request_database(request), name, request->arena, user, request->error) &&
           (user->id || refuse(request, MHD_HTTP_NOT_FOUND, "no user \"%.100s\"", name));
}

static bool check_style(Request *request, const Problem *problem, const char *style) {
    if (!style || style_from_name(style) == STYLE_STDIN)
        return true;
    if (style_from_name(style) != STYLE_FUNCTION)
        return fail_input(request->error, "\"style\" must be \"function\" or \"stdin\"");
    return problem->kind == PROBLEM_TYPED || fail_input(request->error, "\"%s\" has the stdin style only", problem->id);
}

bool request_read_file(Request *request, SubmittedFile *entry) {
    const Problem *problem;
    *entry = (SubmittedFile){.name = "solution.c"};
    if (!request_required_text(request, "problem", SMALL_TEXT_BYTES, &entry->problem) ||
        !request_required_text(request, "source", SIZE_MAX, &entry->source) ||
        !request_optional_text(request, "name", SMALL_TEXT_BYTES, &entry->name) ||
        !request_optional_text(request, "style", SMALL_TEXT_BYTES, &entry->style) ||
        !request_find_problem(request, entry->problem, &problem) || !check_style(request, problem, entry->style))
        return false;
    if (!entry->name[0])
        return fail_input(request->error, "\"name\" is empty; give a file's name, or leave it out");
    return strlen(entry->source) <= SOURCE_LIMIT_BYTES ||
           refuse(request, MHD_HTTP_CONTENT_TOO_LARGE, "the source is over the limit of %d MiB",
                  SOURCE_LIMIT_BYTES >> 20);
}

bool request_check_admission(Request *request, Admission admission) {
    if (admission == ADMITTED)
        return true;
    exchange_add_header(request->exchange, "Retry-After", "5");
    if (admission == REFUSED_FOR_USER)
        return refuse(request, MHD_HTTP_TOO_MANY_REQUESTS,
                      "you have %d submissions in the queue; wait for their verdicts", QUEUE_LIMIT_PER_USER);
    return refuse(request, MHD_HTTP_TOO_MANY_REQUESTS, "the queue is full, with %d submissions; try again later",
                  QUEUE_LIMIT);
}

bool request_subscribe(Request *request, Subscription *subscription, Topic topic) {
    if (subscription_start(subscription, request->service->notifier, topic, request->user.id))
        return true;
    exchange_add_header(request->exchange, "Retry-After", "1");
    return refuse(request, MHD_HTTP_TOO_MANY_REQUESTS, "you have %d requests waiting; let some of them end",
                  SUBSCRIPTIONS_PER_USER);
}

bool reply_json(Request *request, unsigned status, const cJSON *json) {
    exchange_add_header(request->exchange, "Content-Type", "application/json");
    json_print(json, false, &request->exchange->reply);
    return reply_empty(request, status);
}

bool reply_empty(Request *request, unsigned status) {
    exchange_add_header(request->exchange, "Cache-Control", "no-store");
    request->exchange->status = status;
    return true;
}

void json_add_integer(cJSON *object, const char *key, int64_t integer) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, integer);
    cJSON_AddRawToObject(object, key, digits);
}
