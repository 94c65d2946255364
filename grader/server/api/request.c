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

bool request_required_flag(Request *request, const char *field, bool *flag) {
    const cJSON *given = json_get(request->body, field);
    *flag = cJSON_IsTrue(given);
    return cJSON_IsBool(given) || fail_input(request->error, "the body needs \"%s\", as true or false", field);
}

bool request_query_integer(Request *request, const char *name, int64_t min, int64_t max, int64_t *integer) {
    const char *text = exchange_query(request->exchange, name);
    return !text || (text_to_integer(text, integer) && *integer >= min && *integer <= max) ||
           fail_input(request->error, "\"%s\" must be a whole number from %" PRId64 " to %" PRId64, name, min, max);
}

bool request_check_problem(Request *request, const char *id) {
    ProblemEntry *entry;
    if (problem_set_find(&request->service->problems, id, &entry, request->error))
        return true;
    request->exchange->status = MHD_HTTP_NOT_FOUND;
    return false;
}

bool request_find_user(Request *request, const char *name, User *user) {
    return user_find_any(request_database(request), name, request->arena, user, request->error) &&
           (user->id || refuse(request, MHD_HTTP_NOT_FOUND, "no user \"%.100s\"", name));
}

bool request_check_room(Request *request, QueueStatus status) {
    if (status == QUEUE_TAKEN)
        return true;
    exchange_add_header(request->exchange, "Retry-After", "5");
    if (status == QUEUE_FULL_FOR_USER)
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

bool reply_file(Request *request, const char *type, const char *name) {
    exchange_add_header(request->exchange, "Content-Type", type);
    exchange_add_header(request->exchange, "Content-Disposition",
                        arena_printf(request->arena, "attachment; filename=\"%s\"", name));
    return reply_empty(request, MHD_HTTP_OK);
}

int64_t json_id(const cJSON *field) {
    double number = cJSON_IsNumber(field) ? field->valuedouble : 0;
    return number >= 1 && number < 1e15 && number == (double)(int64_t)number ? (int64_t)number : 0;
}

void json_add_integer(cJSON *object, const char *key, int64_t integer) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, integer);
    cJSON_AddRawToObject(object, key, digits);
}
