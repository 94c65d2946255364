#include "base/machine.h"
#include "base/text.h"
#include "server/api/api.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { LABEL_LIMIT_BYTES = 400 };

static void set_cookie(Request *request, const char *secret, int seconds) {
    const Site *site = &request->service->site;
    exchange_add_header(request->exchange, "Set-Cookie",
                        arena_printf(request->arena, "%s=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Strict%s",
                                     site->cookie_name, secret, seconds, site->is_https ? "; Secure" : ""));
}

static bool start_session(Request *request, const User *user) {
    TokenHolder holder = {user->id, user->assignment_id};
    AccessToken token;
    if (!token_add(request_database(request), holder, TOKEN_SESSION, "", request->arena, &token, request->error))
        return false;
    set_cookie(request, token.secret, SESSION_SECONDS);
    return true;
}

/* Behind a proxy on this machine, the last address in X-Forwarded-For is the one that the proxy saw. */
static const char *client_address(const Request *request) {
    const char *peer = exchange_peer(request->exchange);
    const char *forwarded = exchange_header(request->exchange, "X-Forwarded-For");
    if (!forwarded || !request->service->site.public_url || !address_is_loopback(peer))
        return peer;
    const char *comma = strrchr(forwarded, ',');
    return bytes_copy(request->arena, text_trim(bytes_of(comma ? comma + 1 : forwarded))).data;
}

static void begin_hashing(Request *request) {
    request_release_database(request);
    while (sem_wait(&request->service->hashing) != 0 && errno == EINTR)
        continue;
}

static void end_hashing(Request *request) { sem_post(&request->service->hashing); }

/* `user` has no id unless the password is right. */
static bool try_password(Request *request, const char *name, const char *password, User *user) {
    Throttle *throttle = &request->service->throttle;
    const char *address = client_address(request);
    if (!user_find(request_database(request), name, request->arena, user, request->error))
        return false;
    /* All spellings of a name share a tally, and a new password starts one afresh. */
    const char *tally =
        arena_printf(request->arena, "%s %s", user_name_key(name, request->arena), user->password_hash ?: "");
    int wait_seconds = throttle_attempt(throttle, tally, address, machine_now_ms());
    if (wait_seconds) {
        exchange_add_header(request->exchange, "Retry-After", arena_printf(request->arena, "%d", wait_seconds));
        return refuse(request, MHD_HTTP_TOO_MANY_REQUESTS, "too many wrong passwords; try again in %d seconds",
                      wait_seconds);
    }
    begin_hashing(request);
    bool matches = password_matches(user->password_hash, password);
    end_hashing(request);
    if (matches)
        throttle_forgive(throttle, tally, address, machine_now_ms());
    else
        *user = (User){0};
    return true;
}

/* `user` has no id unless the token is the owner's or an invitation. */
static bool find_linked_user(Request *request, const char *token, User *user) {
    *user = (User){.id = OWNER_ID, .name = OWNER_NAME};
    return is_owners_token(request->service, token) ||
           token_find_user(request_database(request), TOKEN_INVITATION, token, request->arena, user, request->error);
}

bool api_follow_link(Request *request) {
    User user;
    if (!find_linked_user(request, exchange_query(request->exchange, "token") ?: "", &user) ||
        (user.id && !start_session(request, &user)))
        return false;
    exchange_add_header(request->exchange, "Location", user.id ? "/" : "/?link=expired");
    return reply_empty(request, MHD_HTTP_SEE_OTHER);
}

static bool sign_in_by_link(Request *request, const char *token) {
    if (!find_linked_user(request, token, &request->user))
        return false;
    if (!request->user.id)
        return refuse(request, MHD_HTTP_UNAUTHORIZED, "this link is wrong, or has been replaced by a newer one");
    return start_session(request, &request->user) && api_show_session(request);
}

bool api_sign_in(Request *request) {
    if (json_text(request->body, "token"))
        return sign_in_by_link(request, json_text(request->body, "token"));
    const char *name;
    const char *password;
    if (!request_required_text(request, "name", SMALL_TEXT_BYTES, &name) ||
        !request_required_text(request, "password", SMALL_TEXT_BYTES, &password) ||
        !try_password(request, bytes_copy(request->arena, text_trim(bytes_of(name))).data, password, &request->user))
        return false;
    if (!request->user.id)
        return refuse(request, MHD_HTTP_UNAUTHORIZED, "the name or the password is wrong");
    return start_session(request, &request->user) && api_show_session(request);
}

const char *session_identity(const Request *request) {
    return arena_printf(request->arena, "%" PRId64 "-%" PRId64, request->user.id, request->user.assignment_id);
}

bool api_show_session(Request *request) {
    const StoredAssignment *assignments;
    size_t count;
    if (!access_assignments(request, &assignments, &count))
        return false;
    const StoredAssignment *invited_to = request->user.assignment_id && count ? assignments : NULL;
    bool is_exam = invited_to ? access_is_exam(request, invited_to)
                              : request->service->config.options.feedback == FEEDBACK_VERDICT;
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_text(json, "user", request->user.name);
    cJSON_AddBoolToObject(json, "owner", request_is_owners(request));
    json_add_text(json, "feedback", is_exam ? "verdict" : "full");
    json_add_text(json, "version", GRADER_VERSION);
    exchange_add_header(request->exchange, "Grader-Identity", session_identity(request));
    json_add_text(json, "assignment", invited_to ? invited_to->definition.id : NULL);
    if (count)
        cJSON_AddTrueToObject(json, "has_assignments");
    return reply_json(request, MHD_HTTP_OK, json);
}

bool api_sign_out(Request *request) {
    const char *cookie = exchange_cookie(request->exchange, request->service->site.cookie_name);
    if (cookie && !token_remove_secret(request_database(request), cookie, request->error))
        return false;
    set_cookie(request, "", 0);
    return reply_empty(request, MHD_HTTP_NO_CONTENT);
}

bool api_change_password(Request *request) {
    const char *current;
    const char *wanted;
    User user;
    if (!request_required_text(request, "current", SMALL_TEXT_BYTES, &current) ||
        !request_required_text(request, "new", SMALL_TEXT_BYTES, &wanted) ||
        !try_password(request, request->user.name, current, &user))
        return false;
    if (!user.id)
        return refuse(request, MHD_HTTP_FORBIDDEN,
                      "the current password is wrong; `grader user reset` gives a new one");
    const char *hash;
    begin_hashing(request);
    bool hashed = password_hash(wanted, request->arena, &hash, request->error);
    end_hashing(request);
    return hashed && user_set_password(request_database(request), user.id, hash, false, request->error) &&
           start_session(request, &user) && reply_empty(request, MHD_HTTP_NO_CONTENT);
}

bool api_list_users(Request *request) {
    User *users;
    size_t count;
    if (!user_list(request_database(request), request->arena, &users, &count, request->error))
        return false;
    SCOPED_JSON json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "users");
    for (size_t i = 0; i < count; i++)
        json_add_text(json_push_object(list), "user", users[i].name);
    return reply_json(request, MHD_HTTP_OK, json);
}

static void describe_token(cJSON *json, const AccessToken *token) {
    json_add_integer(json, "id", token->id);
    json_add_text(json, "label", token->label);
    json_add_integer(json, "created_at", token->created_at);
    json_add_text(json, "token", token->secret);
}

bool api_list_tokens(Request *request) {
    AccessToken *tokens;
    size_t count;
    if (!token_list(request_database(request), request->user.id, request->arena, &tokens, &count, request->error))
        return false;
    SCOPED_JSON json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "tokens");
    for (size_t i = 0; i < count; i++)
        describe_token(json_push_object(list), &tokens[i]);
    return reply_json(request, MHD_HTTP_OK, json);
}

bool api_add_token(Request *request) {
    const char *label = "";
    AccessToken token;
    if (!request_optional_text(request, "label", LABEL_LIMIT_BYTES, &label) ||
        !token_add(request_database(request), (TokenHolder){.user_id = request->user.id}, TOKEN_API, label,
                   request->arena, &token, request->error))
        return false;
    SCOPED_JSON json = cJSON_CreateObject();
    describe_token(json, &token);
    return reply_json(request, MHD_HTTP_CREATED, json);
}

bool api_remove_token(Request *request) {
    int64_t id;
    bool found = false;
    if (text_to_integer(request->parameter, &id) &&
        !token_remove(request_database(request), request->user.id, id, &found, request->error))
        return false;
    return found ? reply_empty(request, MHD_HTTP_NO_CONTENT)
                 : refuse(request, MHD_HTTP_NOT_FOUND, "you have no token %.100s", request->parameter);
}
