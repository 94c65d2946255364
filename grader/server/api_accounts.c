#include "base/machine.h"
#include "base/text.h"
#include "server/api.h"

#include <errno.h>
#include <string.h>

enum { LABEL_LIMIT_BYTES = 400 };

static void set_cookie(Call *call, const char *secret, int seconds) {
    const Site *site = &call->service->site;
    exchange_add_header(call->exchange, "Set-Cookie",
                        arena_printf(call->arena, "%s=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Strict%s",
                                     site->cookie_name, secret, seconds, site->is_https ? "; Secure" : ""));
}

static bool start_session(Call *call, int64_t user_id) {
    Token token;
    if (!token_add(call_database(call), user_id, TOKEN_SESSION, "", call->arena, &token, call->error))
        return false;
    set_cookie(call, token.secret, SESSION_SECONDS);
    return true;
}

/* Behind a proxy on this machine, the last address in X-Forwarded-For is the one that the proxy saw. */
static const char *client_address(const Call *call) {
    const char *peer = exchange_peer(call->exchange);
    const char *forwarded = exchange_header(call->exchange, "X-Forwarded-For");
    if (!forwarded || !call->service->site.public_url || !address_is_loopback(peer))
        return peer;
    const char *comma = strrchr(forwarded, ',');
    return bytes_copy(call->arena, text_trim(bytes_of(comma ? comma + 1 : forwarded))).data;
}

static void begin_hashing(Call *call) {
    call_release_database(call);
    while (sem_wait(&call->service->hashing) != 0 && errno == EINTR)
        continue;
}

static void end_hashing(Call *call) { sem_post(&call->service->hashing); }

/* `user` has no id unless the password is right. */
static bool try_password(Call *call, const char *name, const char *password, User *user) {
    Throttle *throttle = &call->service->throttle;
    const char *address = client_address(call);
    if (!user_find(call_database(call), name, call->arena, user, call->error))
        return false;
    int wait_seconds = throttle_attempt(throttle, name, address, machine_now_ms());
    if (wait_seconds) {
        exchange_add_header(call->exchange, "Retry-After", arena_printf(call->arena, "%d", wait_seconds));
        return refuse(call, MHD_HTTP_TOO_MANY_REQUESTS, "too many wrong passwords; try again in %d seconds",
                      wait_seconds);
    }
    begin_hashing(call);
    bool matches = password_matches(user->password_hash, password);
    end_hashing(call);
    if (matches)
        throttle_forgive(throttle, name, address, machine_now_ms());
    else
        *user = (User){0};
    return true;
}

bool api_follow_link(Call *call) {
    const char *token = exchange_query(call->exchange, "token");
    bool is_valid = token && is_owners_token(call->service, token);
    if (is_valid && !start_session(call, OWNER_ID))
        return false;
    exchange_add_header(call->exchange, "Location", is_valid ? "/" : "/?link=expired");
    return reply_empty(call, MHD_HTTP_SEE_OTHER);
}

bool api_sign_in(Call *call) {
    const char *name;
    const char *password;
    if (!call_required_text(call, "name", SMALL_TEXT_BYTES, &name) ||
        !call_required_text(call, "password", SMALL_TEXT_BYTES, &password) ||
        !try_password(call, bytes_copy(call->arena, text_trim(bytes_of(name))).data, password, &call->user))
        return false;
    if (!call->user.id)
        return refuse(call, MHD_HTTP_UNAUTHORIZED, "the name or the password is wrong");
    return start_session(call, call->user.id) && api_show_session(call);
}

bool api_show_session(Call *call) {
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_text(json, "user", call->user.name);
    cJSON_AddBoolToObject(json, "owner", call_is_owners(call));
    json_add_text(json, "feedback", call->service->terms.options.feedback == FEEDBACK_VERDICT ? "verdict" : "full");
    json_add_text(json, "version", GRADER_VERSION);
    return reply_json(call, MHD_HTTP_OK, json);
}

bool api_sign_out(Call *call) {
    const char *cookie = exchange_cookie(call->exchange, call->service->site.cookie_name);
    if (cookie && !token_remove_secret(call_database(call), cookie, call->error))
        return false;
    set_cookie(call, "", 0);
    return reply_empty(call, MHD_HTTP_NO_CONTENT);
}

bool api_change_password(Call *call) {
    const char *current;
    const char *wanted;
    User user;
    if (!call_required_text(call, "current", SMALL_TEXT_BYTES, &current) ||
        !call_required_text(call, "new", SMALL_TEXT_BYTES, &wanted) ||
        !try_password(call, call->user.name, current, &user))
        return false;
    if (!user.id)
        return refuse(call, MHD_HTTP_FORBIDDEN, "the current password is wrong; `grader user reset` gives a new one");
    const char *hash;
    begin_hashing(call);
    bool hashed = password_hash(wanted, call->arena, &hash, call->error);
    end_hashing(call);
    return hashed && user_set_password(call_database(call), user.id, hash, false, call->error) &&
           start_session(call, user.id) && reply_empty(call, MHD_HTTP_NO_CONTENT);
}

static void describe_token(cJSON *json, const Token *token) {
    json_add_integer(json, "id", token->id);
    json_add_text(json, "label", token->label);
    json_add_integer(json, "created_at", token->created_at);
    json_add_text(json, "token", token->secret);
}

bool api_list_tokens(Call *call) {
    Token *tokens;
    size_t count;
    if (!token_list(call_database(call), call->user.id, call->arena, &tokens, &count, call->error))
        return false;
    SCOPED_JSON json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "tokens");
    for (size_t i = 0; i < count; i++)
        describe_token(json_push_object(list), &tokens[i]);
    return reply_json(call, MHD_HTTP_OK, json);
}

bool api_add_token(Call *call) {
    const char *label = "";
    Token token;
    if (!call_optional_text(call, "label", LABEL_LIMIT_BYTES, &label) ||
        !token_add(call_database(call), call->user.id, TOKEN_API, label, call->arena, &token, call->error))
        return false;
    SCOPED_JSON json = cJSON_CreateObject();
    describe_token(json, &token);
    return reply_json(call, MHD_HTTP_CREATED, json);
}

bool api_remove_token(Call *call) {
    int64_t id;
    bool found = false;
    if (text_to_integer(call->parameter, &id) &&
        !token_remove(call_database(call), call->user.id, id, &found, call->error))
        return false;
    return found ? reply_empty(call, MHD_HTTP_NO_CONTENT)
                 : refuse(call, MHD_HTTP_NOT_FOUND, "you have no token %.100s", call->parameter);
}
