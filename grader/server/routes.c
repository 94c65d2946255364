/* The way of every request: whose page it came from, which route it names, who sent it, then its handler. */
#include "base/text.h"
#include "server/api.h"
#include "server/process.h"

#include <string.h>

typedef enum { ANYONE, USERS, OWNER } Audience;

enum {
    NO_BODY = 0,
    SMALL_BODY = 16 * 1024,
    SOURCE_BODY = 3 * SOURCE_LIMIT_BYTES + 256 * 1024, /* JSON's escapes can triple UTF-8 */
    MAX_BODY_VALUES = 100,
};

typedef struct Route {
    const char *method;
    const char *path; /* may end in "*" */
    Audience audience;
    size_t body_limit;
    bool (*handle)(Call *call);
} Route;

static const Route ROUTES[] = {
    {"GET", "/healthz", ANYONE, NO_BODY, api_health},
    {"GET", "/login", ANYONE, NO_BODY, api_follow_link},
    {"POST", "/api/session", ANYONE, SMALL_BODY, api_sign_in},
    {"GET", "/api/session", USERS, NO_BODY, api_show_session},
    {"DELETE", "/api/session", USERS, NO_BODY, api_sign_out},
    {"PUT", "/api/password", USERS, SMALL_BODY, api_change_password},
    {"GET", "/api/tokens", USERS, NO_BODY, api_list_tokens},
    {"POST", "/api/tokens", USERS, SMALL_BODY, api_add_token},
    {"DELETE", "/api/tokens/*", USERS, NO_BODY, api_remove_token},
    {"GET", "/api/problems", USERS, NO_BODY, api_list_problems},
    {"GET", "/api/problems/*", USERS, NO_BODY, api_show_problem},
    {"POST", "/api/runs", USERS, SOURCE_BODY, api_run},
    {"POST", "/api/explanations", USERS, SOURCE_BODY, api_explain},
    {"POST", "/api/submissions", USERS, SOURCE_BODY, api_submit},
    {"GET", "/api/submissions", USERS, NO_BODY, api_list_submissions},
    {"GET", "/api/submissions/*", USERS, NO_BODY, api_show_submission},
    {"GET", "/api/scoreboard", USERS, NO_BODY, api_scoreboard},
    {"POST", "/api/rejudge", OWNER, SMALL_BODY, api_rejudge},
    {"GET", "/api/gradebook.csv", OWNER, NO_BODY, api_gradebook},
    {"GET", "/api/status", OWNER, NO_BODY, api_status},
    {"GET", "/*", ANYONE, NO_BODY, api_page_file},
};

static const Header GUARD_HEADERS[] = {
    {"Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
                                "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
                                "frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cross-Origin-Opener-Policy", "same-origin"},
};

static bool is_api_path(const char *path) { return text_starts_with(path, "/api/"); }

/* What stands for the "*", or "" if there is none; NULL if the path is another. */
static const char *match_path(const Route *route, const char *path) {
    size_t fixed = strcspn(route->path, "*");
    if (is_api_path(route->path) != is_api_path(path) || strncmp(route->path, path, fixed) != 0)
        return NULL;
    return route->path[fixed] || !path[fixed] ? path + fixed : NULL;
}

static bool find_route(Call *call) {
    Exchange *exchange = call->exchange;
    const char *allowed = "";
    for (const Route *route = ROUTES; route < ROUTES + COUNT_OF(ROUTES); route++) {
        call->parameter = match_path(route, exchange->path);
        if (call->parameter && strcmp(route->method, exchange->method) == 0) {
            call->route = route;
            return true;
        }
        if (call->parameter && !strstr(allowed, route->method))
            allowed = arena_printf(call->arena, "%s%s%s", allowed, *allowed ? ", " : "", route->method);
    }
    if (!*allowed)
        return refuse(call, MHD_HTTP_NOT_FOUND, "there is nothing at %.200s", exchange->path);
    exchange_add_header(exchange, "Allow", allowed);
    return refuse(call, MHD_HTTP_METHOD_NOT_ALLOWED, "%.200s takes %s", exchange->path, allowed);
}

/* NULL if the request has none. */
static const char *bearer_token(const Call *call) {
    const char *header = exchange_header(call->exchange, "Authorization");
    size_t scheme_size = strlen("Bearer ");
    if (!header || strncasecmp(header, "Bearer ", scheme_size) != 0)
        return NULL;
    return bytes_copy(call->arena, text_trim(bytes_of(header + scheme_size))).data;
}

static bool check_site(Call *call) {
    const Site *site = &call->service->site;
    const Exchange *exchange = call->exchange;
    const char *host = exchange_header(exchange, "Host");
    if (call->route->handle != api_health && !site_knows_host(site, host))
        return refuse(call, MHD_HTTP_FORBIDDEN,
                      "this server does not answer to \"%.200s\"; use its address, or start it with --public-url",
                      host);
    if (is_api_path(exchange->path) && !site_is_own_request(site, host, exchange_header(exchange, "Origin"),
                                                            exchange_header(exchange, "Sec-Fetch-Site")))
        return refuse(call, MHD_HTTP_FORBIDDEN,
                      "another site's page may not call this server; behind a proxy, start it with --public-url");
    return true;
}

static bool identify(Call *call) {
    const char *token = bearer_token(call);
    const char *cookie = exchange_cookie(call->exchange, call->service->site.cookie_name);
    if (token && is_owners_token(call->service, token))
        call->user = (User){.id = OWNER_ID, .name = OWNER_NAME};
    else if ((token || cookie) && !token_find_user(call_database(call), token ? TOKEN_API : TOKEN_SESSION,
                                                   token ? token : cookie, call->arena, &call->user, call->error))
        return false;
    if (call->user.id)
        return true;
    exchange_add_header(call->exchange, "WWW-Authenticate", "Bearer");
    return refuse(call, MHD_HTTP_UNAUTHORIZED, "%s",
                  token ? "this token is wrong or has been revoked" : "sign in, or send Authorization: Bearer TOKEN");
}

static bool check_audience(Call *call) {
    Audience audience = call->route->audience;
    return audience == ANYONE || (identify(call) && (audience == USERS || call_is_owners(call) ||
                                                     refuse(call, MHD_HTTP_FORBIDDEN, "only the owner may do this")));
}

/* A form on another site can send neither this type nor a token, whatever the browser's age. */
static bool check_content_type(Call *call) {
    const char *type = exchange_header(call->exchange, "Content-Type");
    return call->route->body_limit == NO_BODY || bearer_token(call) ||
           (type && strncasecmp(type, "application/json", strlen("application/json")) == 0) ||
           refuse(call, MHD_HTTP_UNSUPPORTED_MEDIA_TYPE, "send Content-Type: application/json");
}

static bool screen_call(Call *call) {
    if (!find_route(call))
        return false;
    call->exchange->body_limit = call->route->body_limit;
    return check_site(call) && check_audience(call) && check_content_type(call);
}

/* Parsed, a body of tiny values would take fifty times its size. */
static bool has_few_values(Bytes body) {
    size_t count = 0;
    bool in_string = false;
    for (size_t i = 0; i < body.size; i++) {
        char byte = body.data[i];
        if (in_string && byte == '\\')
            i++;
        else if (byte == '"')
            in_string = !in_string;
        else
            count += !in_string && (byte == ',' || byte == '[' || byte == '{');
    }
    return count <= MAX_BODY_VALUES;
}

static bool answer_call(Call *call) {
    const Route *route = call->route;
    if (call->exchange->body_is_refused && route->body_limit == SOURCE_BODY)
        return refuse(call, MHD_HTTP_CONTENT_TOO_LARGE, "the body is too large: a source may have %d MiB",
                      SOURCE_LIMIT_BYTES >> 20);
    if (call->exchange->body_is_refused)
        return refuse(call, MHD_HTTP_CONTENT_TOO_LARGE, "the body is over its limit of %zu bytes", route->body_limit);
    if (route->body_limit == NO_BODY)
        return route->handle(call);
    SCOPED_JSON body = NULL;
    Bytes text = buffer_view(&call->exchange->body);
    if (!has_few_values(text))
        return fail_input(call->error, "the body must be a JSON object with a few fields");
    if (!json_parse(text, &body, call->error))
        return fail_within(call->error, "the body is not valid JSON");
    if (!cJSON_IsObject(body))
        return fail_input(call->error, "the body must be a JSON object");
    call->body = body;
    return route->handle(call);
}

static void perform(Call *call, bool (*step)(Call *call)) {
    bool succeeded = step(call);
    call_release_database(call);
    if (succeeded)
        return;
    unsigned status = call->exchange->status ? call->exchange->status : MHD_HTTP_BAD_REQUEST;
    if (call->error->kind == ERROR_INTERNAL) {
        log_line("%s %.200s: %s", call->exchange->method, call->exchange->path, call->error->message);
        error_set(call->error, ERROR_INTERNAL, "the server cannot use its store just now; try again shortly");
        status = MHD_HTTP_SERVICE_UNAVAILABLE;
    }
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_text(json, "error", call->error->message);
    reply_json(call, status, json);
}

static void screen(void *service, Exchange *exchange) {
    Call *call = exchange->context = ARENA_NEW(exchange->arena, Call, 1);
    *call = (Call){.service = service,
                   .exchange = exchange,
                   .arena = exchange->arena,
                   .error = ARENA_NEW(exchange->arena, Error, 1)};
    for (size_t i = 0; i < COUNT_OF(GUARD_HEADERS); i++)
        exchange_add_header(exchange, GUARD_HEADERS[i].name, GUARD_HEADERS[i].value);
    perform(call, screen_call);
}

static void answer(void *service, Exchange *exchange) {
    (void)service;
    perform(exchange->context, answer_call);
}

HttpHandlers api_handlers(Service *service) { return (HttpHandlers){screen, answer, service}; }
