/* The way of every request: whose page it came from, which route it names, who sent it, then its handler. */
#include "base/text.h"
#include "server/api/api.h"
#include "server/process.h"

#include <string.h>

typedef enum {
    ANYONE,
    USERS,
    ACCOUNTS, /* not by an invitation, which must not open more than its assignment */
    OWNER,
} Audience;

enum {
    NO_BODY = 0,
    IGNORED_BODY = 1024, /* it may be left out, but its type is checked like any other's */
    SMALL_BODY = 16 * 1024,
    SOURCE_BODY = 3 * SOURCE_LIMIT_BYTES + 256 * 1024, /* JSON's escapes can triple UTF-8 */
    DEFINITION_BODY = 1024 * 1024,
    ROSTER_BODY = 2 * 1024 * 1024, /* CSV, where all others are JSON */
    MAX_BODY_VALUES = 100,
};

typedef struct Route {
    const char *method;
    const char *path; /* may have one "*" */
    Audience audience;
    size_t body_limit;
    bool (*handle)(Request *request);
} Route;

static const Route ROUTES[] = {
    {"GET", "/healthz", ANYONE, NO_BODY, api_health},
    {"GET", "/login", ANYONE, NO_BODY, api_follow_link},
    {"POST", "/api/session", ANYONE, SMALL_BODY, api_sign_in},
    {"GET", "/api/session", USERS, NO_BODY, api_show_session},
    {"DELETE", "/api/session", USERS, NO_BODY, api_sign_out},
    {"PUT", "/api/password", ACCOUNTS, SMALL_BODY, api_change_password},
    {"GET", "/api/tokens", ACCOUNTS, NO_BODY, api_list_tokens},
    {"POST", "/api/tokens", ACCOUNTS, SMALL_BODY, api_add_token},
    {"DELETE", "/api/tokens/*", ACCOUNTS, NO_BODY, api_remove_token},
    {"GET", "/api/problems", USERS, NO_BODY, api_list_problems},
    {"GET", "/api/problems/*", USERS, NO_BODY, api_show_problem},
    {"POST", "/api/runs", USERS, SOURCE_BODY, api_run},
    {"POST", "/api/explanations", USERS, SOURCE_BODY, api_explain},
    {"POST", "/api/fixes", USERS, SMALL_BODY, api_fix},
    {"POST", "/api/submissions", USERS, SOURCE_BODY, api_submit},
    {"GET", "/api/submissions", USERS, NO_BODY, api_list_submissions},
    {"GET", "/api/submissions/*", USERS, NO_BODY, api_show_submission},
    {"GET", "/api/scoreboard", USERS, NO_BODY, api_scoreboard},
    {"GET", "/api/assignments", USERS, NO_BODY, api_list_assignments},
    {"POST", "/api/assignments", OWNER, DEFINITION_BODY, api_add_assignment},
    {"POST", "/api/assignments/*/start", USERS, IGNORED_BODY, api_start_assignment},
    {"POST", "/api/assignments/*/invitations", OWNER, SMALL_BODY, api_invite},
    {"PUT", "/api/assignments/*/terms", OWNER, DEFINITION_BODY, api_set_terms},
    {"PUT", "/api/assignments/*/release", OWNER, SMALL_BODY, api_release_feedback},
    {"GET", "/api/assignments/*/participants", OWNER, NO_BODY, api_list_participants},
    {"GET", "/api/assignments/*/gradebook.csv", OWNER, NO_BODY, api_assignment_gradebook},
    {"GET", "/api/assignments/*/sources.zip", OWNER, NO_BODY, api_assignment_sources},
    {"GET", "/api/assignments/*", USERS, NO_BODY, api_show_assignment},
    {"PUT", "/api/assignments/*", OWNER, DEFINITION_BODY, api_change_assignment},
    {"DELETE", "/api/assignments/*", OWNER, NO_BODY, api_remove_assignment},
    {"POST", "/api/rosters", OWNER, ROSTER_BODY, api_read_roster},
    {"GET", "/api/users", OWNER, NO_BODY, api_list_users},
    {"GET", "/api/library", OWNER, NO_BODY, api_list_library},
    {"PUT", "/api/library/*", OWNER, SMALL_BODY, api_serve_problem},
    {"POST", "/api/rejudge", OWNER, SMALL_BODY, api_rejudge},
    {"GET", "/api/gradebook.csv", OWNER, NO_BODY, api_gradebook},
    {"GET", "/api/status", OWNER, NO_BODY, api_status},
    {"GET", "/*", ANYONE, NO_BODY, api_page_file},
};

static const HttpHeader GUARD_HEADERS[] = {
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
static const char *match_path(const Route *route, const char *path, Arena *arena) {
    size_t fixed = strcspn(route->path, "*");
    if (is_api_path(route->path) != is_api_path(path) || strncmp(route->path, path, fixed) != 0)
        return NULL;
    if (!route->path[fixed])
        return path[fixed] ? NULL : "";
    const char *ending = route->path + fixed + 1;
    return text_ends_with(path + fixed, ending) ? arena_copy(arena, path + fixed, strlen(path + fixed) - strlen(ending))
                                                : NULL;
}

static bool find_route(Request *request) {
    Exchange *exchange = request->exchange;
    const char *allowed = "";
    for (const Route *route = ROUTES; route < ROUTES + COUNT_OF(ROUTES); route++) {
        request->parameter = match_path(route, exchange->path, request->arena);
        if (request->parameter && strcmp(route->method, exchange->method) == 0) {
            request->route = route;
            return true;
        }
        if (request->parameter && !strstr(allowed, route->method))
            allowed = arena_printf(request->arena, "%s%s%s", allowed, *allowed ? ", " : "", route->method);
    }
    if (!*allowed)
        return refuse(request, MHD_HTTP_NOT_FOUND, "there is nothing at %.200s", exchange->path);
    exchange_add_header(exchange, "Allow", allowed);
    return refuse(request, MHD_HTTP_METHOD_NOT_ALLOWED, "%.200s takes %s", exchange->path, allowed);
}

/* NULL if the request has none. */
static const char *bearer_token(const Request *request) {
    const char *header = exchange_header(request->exchange, "Authorization");
    size_t scheme_size = strlen("Bearer ");
    if (!header || strncasecmp(header, "Bearer ", scheme_size) != 0)
        return NULL;
    return bytes_copy(request->arena, text_trim(bytes_of(header + scheme_size))).data;
}

static bool check_site(Request *request) {
    const Site *site = &request->service->site;
    const Exchange *exchange = request->exchange;
    const char *host = exchange_header(exchange, "Host");
    if (request->route->handle != api_health && !site_knows_host(site, host))
        return refuse(request, MHD_HTTP_FORBIDDEN,
                      "this server does not answer to \"%.200s\"; use its address, or start it with --public-url",
                      host);
    if (is_api_path(exchange->path) && !site_is_own_request(site, host, exchange_header(exchange, "Origin"),
                                                            exchange_header(exchange, "Sec-Fetch-Site")))
        return refuse(request, MHD_HTTP_FORBIDDEN,
                      "another site's page may not call this server; behind a proxy, start it with --public-url");
    return true;
}

static bool identify(Request *request) {
    const char *token = bearer_token(request);
    const char *cookie = exchange_cookie(request->exchange, request->service->site.cookie_name);
    if (token && is_owners_token(request->service, token))
        request->user = (User){.id = OWNER_ID, .name = OWNER_NAME};
    else if ((token || cookie) &&
             !token_find_user(request_database(request), token ? TOKEN_API : TOKEN_SESSION, token ? token : cookie,
                              request->arena, &request->user, request->error))
        return false;
    if (token && !request->user.id &&
        !token_find_user(request_database(request), TOKEN_INVITATION, token, request->arena, &request->user,
                         request->error))
        return false;
    /* A browser's tabs share one cookie, so the page says whom it shows. */
    const char *expected = exchange_header(request->exchange, "Grader-Identity");
    if (request->user.id && (!expected || strcmp(expected, session_identity(request)) == 0))
        return true;
    exchange_add_header(request->exchange, "WWW-Authenticate", "Bearer");
    if (request->user.id)
        return refuse(request, MHD_HTTP_UNAUTHORIZED, "someone else has signed in since; sign in again");
    return refuse(request, MHD_HTTP_UNAUTHORIZED, "%s",
                  token ? "this token is wrong or has been revoked" : "sign in, or send Authorization: Bearer TOKEN");
}

static bool check_audience(Request *request) {
    Audience audience = request->route->audience;
    if (audience != ANYONE && !identify(request))
        return false;
    if (audience == ACCOUNTS && request->user.assignment_id)
        return refuse(request, MHD_HTTP_FORBIDDEN, "an invitation opens only its assignment");
    return audience != OWNER || request_is_owners(request) ||
           refuse(request, MHD_HTTP_FORBIDDEN, "only the owner may do this");
}

/* A form on another site can send neither these types nor a token, whatever the browser's age. */
static bool check_content_type(Request *request) {
    const char *type = exchange_header(request->exchange, "Content-Type");
    const char *wanted = request->route->body_limit == ROSTER_BODY ? "text/csv" : "application/json";
    return request->route->body_limit == NO_BODY || bearer_token(request) ||
           (type && strncasecmp(type, wanted, strlen(wanted)) == 0) ||
           refuse(request, MHD_HTTP_UNSUPPORTED_MEDIA_TYPE, "send Content-Type: %s", wanted);
}

static bool screen_request(Request *request) {
    if (!find_route(request))
        return false;
    request->exchange->body_limit = request->route->body_limit;
    return check_site(request) && check_audience(request) && check_content_type(request);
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

static bool refuse_body(Request *request) {
    size_t limit = request->route->body_limit;
    if (request->exchange->body_status == BODY_CROWDED_OUT) {
        exchange_add_header(request->exchange, "Retry-After", "5");
        return refuse(request, MHD_HTTP_TOO_MANY_REQUESTS, "too many large requests are under way; try again shortly");
    }
    if (limit == SOURCE_BODY)
        return refuse(request, MHD_HTTP_CONTENT_TOO_LARGE, "the body is too large: a source may have %d MiB",
                      SOURCE_LIMIT_BYTES >> 20);
    return refuse(request, MHD_HTTP_CONTENT_TOO_LARGE, "the body is over its limit of %zu bytes", limit);
}

static bool answer_request(Request *request) {
    const Route *route = request->route;
    if (request->exchange->body_status != BODY_TAKEN)
        return refuse_body(request);
    if (route->body_limit <= IGNORED_BODY || route->body_limit == ROSTER_BODY)
        return route->handle(request);
    SCOPED_JSON body = NULL;
    Bytes text = buffer_view(&request->exchange->body);
    if (route->body_limit != DEFINITION_BODY && !has_few_values(text))
        return fail_input(request->error, "the body must be a JSON object with a few fields");
    if (!json_parse(text, &body, request->error))
        return fail_within(request->error, "the body is not valid JSON");
    if (!cJSON_IsObject(body))
        return fail_input(request->error, "the body must be a JSON object");
    request->body = body;
    return route->handle(request);
}

static void perform(Request *request, bool (*step)(Request *request)) {
    bool succeeded = step(request);
    request_release_database(request);
    if (succeeded)
        return;
    unsigned status = request->exchange->status ? request->exchange->status : MHD_HTTP_BAD_REQUEST;
    if (request->error->kind == ERROR_INTERNAL) {
        log_line("%s %.200s: %s", request->exchange->method, request->exchange->path, request->error->message);
        error_set(request->error, ERROR_INTERNAL, "the server cannot use its store just now; try again shortly");
        status = MHD_HTTP_SERVICE_UNAVAILABLE;
    }
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_text(json, "error", request->error->message);
    reply_json(request, status, json);
}

static void screen(void *service, Exchange *exchange) {
    Request *request = exchange->context = ARENA_NEW(exchange->arena, Request, 1);
    *request = (Request){.service = service,
                         .exchange = exchange,
                         .arena = exchange->arena,
                         .error = ARENA_NEW(exchange->arena, Error, 1)};
    for (size_t i = 0; i < COUNT_OF(GUARD_HEADERS); i++)
        exchange_add_header(exchange, GUARD_HEADERS[i].name, GUARD_HEADERS[i].value);
    perform(request, screen_request);
}

static void answer(void *service, Exchange *exchange) {
    (void)service;
    perform(exchange->context, answer_request);
}

HttpHandlers api_handlers(Service *service) { return (HttpHandlers){screen, answer, service}; }
