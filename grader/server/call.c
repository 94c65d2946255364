#include "server/call.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

Database *call_database(Call *call) {
    if (!call->database)
        call->database = pool_borrow(call->service->pool);
    return call->database;
}

void call_release_database(Call *call) {
    if (call->database)
        pool_return(call->service->pool, call->database);
    call->database = NULL;
}

bool call_is_owners(const Call *call) { return call->user.id == OWNER_ID; }

bool call_is_in_exam(const Call *call) {
    return call->service->terms.options.feedback == FEEDBACK_VERDICT && !call_is_owners(call);
}

bool is_owners_token(const Service *service, const char *token) {
    return secret_equal(token, service->link_token) ||
           (service->owner_token && secret_equal(token, service->owner_token));
}

bool call_required_text(Call *call, const char *field, size_t limit_bytes, const char **text) {
    *text = json_text(call->body, field);
    if (!*text)
        return fail_input(call->error, "the body needs \"%s\", as a string", field);
    return strlen(*text) <= limit_bytes ||
           fail_input(call->error, "\"%s\" is over its limit of %zu bytes", field, limit_bytes);
}

bool call_optional_text(Call *call, const char *field, size_t limit_bytes, const char **text) {
    const cJSON *given = json_get(call->body, field);
    return !given || cJSON_IsNull(given) || call_required_text(call, field, limit_bytes, text);
}

bool call_query_integer(Call *call, const char *name, int64_t min, int64_t max, int64_t *integer) {
    const char *text = exchange_query(call->exchange, name);
    return !text || (text_to_integer(text, integer) && *integer >= min && *integer <= max) ||
           fail_input(call->error, "\"%s\" must be a whole number from %" PRId64 " to %" PRId64, name, min, max);
}

bool call_find_problem(Call *call, const char *id, const Problem **problem) {
    const Problems *problems = &call->service->terms.problems;
    *problem = problems_find(problems, id);
    if (*problem)
        return true;
    const char **ids = ARENA_NEW(call->arena, const char *, problems->count);
    for (size_t i = 0; i < problems->count; i++)
        ids[i] = problems->items[i]->id;
    const char *nearest = text_nearest(id, ids, problems->count);
    if (nearest)
        return refuse(call, MHD_HTTP_NOT_FOUND, "no problem \"%.100s\"; did you mean \"%s\"?", id, nearest);
    return refuse(call, MHD_HTTP_NOT_FOUND, "no problem \"%.100s\"; /api/problems lists them", id);
}

bool call_find_user(Call *call, const char *name, User *user) {
    return user_find(call_database(call), name, call->arena, user, call->error) &&
           (user->id || refuse(call, MHD_HTTP_NOT_FOUND, "no user \"%.100s\"", name));
}

static bool check_style(Call *call, const Problem *problem, const char *style) {
    if (!style || strcmp(style, style_name(STYLE_STDIN)) == 0)
        return true;
    if (strcmp(style, style_name(STYLE_FUNCTION)) != 0)
        return fail_input(call->error, "\"style\" must be \"function\" or \"stdin\"");
    return problem->kind == PROBLEM_TYPED || fail_input(call->error, "\"%s\" has the stdin style only", problem->id);
}

bool call_read_entry(Call *call, Entry *entry) {
    const Problem *problem;
    *entry = (Entry){.name = "solution.c"};
    if (!call_required_text(call, "problem", SMALL_TEXT_BYTES, &entry->problem) ||
        !call_required_text(call, "source", SIZE_MAX, &entry->source) ||
        !call_optional_text(call, "name", SMALL_TEXT_BYTES, &entry->name) ||
        !call_optional_text(call, "style", SMALL_TEXT_BYTES, &entry->style) ||
        !call_find_problem(call, entry->problem, &problem) || !check_style(call, problem, entry->style))
        return false;
    if (!entry->name[0])
        return fail_input(call->error, "\"name\" is empty; give a file's name, or leave it out");
    return strlen(entry->source) <= SOURCE_LIMIT_BYTES ||
           refuse(call, MHD_HTTP_CONTENT_TOO_LARGE, "the source is over the limit of %d MiB", SOURCE_LIMIT_BYTES >> 20);
}

bool call_check_admission(Call *call, Admission admission) {
    if (admission == ADMITTED)
        return true;
    exchange_add_header(call->exchange, "Retry-After", "5");
    if (admission == REFUSED_FOR_USER)
        return refuse(call, MHD_HTTP_TOO_MANY_REQUESTS, "you have %d submissions in the queue; wait for their verdicts",
                      QUEUE_LIMIT_PER_USER);
    return refuse(call, MHD_HTTP_TOO_MANY_REQUESTS, "the queue is full, with %d submissions; try again later",
                  QUEUE_LIMIT);
}

bool call_watch(Call *call, Watch *watch, Topic topic) {
    if (watch_start(watch, call->service->news, topic, call->user.id))
        return true;
    exchange_add_header(call->exchange, "Retry-After", "1");
    return refuse(call, MHD_HTTP_TOO_MANY_REQUESTS, "you have %d calls waiting; let some of them end",
                  WATCHES_PER_USER);
}

bool reply_json(Call *call, unsigned status, const cJSON *json) {
    exchange_add_header(call->exchange, "Content-Type", "application/json");
    json_print(json, false, &call->exchange->reply);
    return reply_empty(call, status);
}

bool reply_empty(Call *call, unsigned status) {
    exchange_add_header(call->exchange, "Cache-Control", "no-store");
    call->exchange->status = status;
    return true;
}

void json_add_integer(cJSON *object, const char *key, int64_t integer) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, integer);
    cJSON_AddRawToObject(object, key, digits);
}
