/* One request, as its handler sees it. A handler returns true after a reply. If it fails, the request's
 * error is sent: with the status that `refuse` gave, else 400 for an input error, else 503. */
#pragma once

#include "server/api/notifier.h"
#include "server/api/store_pool.h"
#include "server/html.h"
#include "server/http/http.h"
#include "server/http/site.h"
#include "server/http/throttle.h"
#include "server/judge_config.h"
#include "store/server/accounts.h"
#include "store/server/assignments.h"
#include "store/server/served.h"

#include <microhttpd.h>
#include <semaphore.h>

enum { SMALL_TEXT_BYTES = 4096 };

/* What all requests share. */
typedef struct {
    JudgeConfig config;
    ProblemSet problems;
    bool serves_named_only; /* by --only */
    int64_t quota_bytes;
    Site site;
    const char *page_folder; /* NULL if the grader was built without the page */
    const char *link_token;  /* the owner's, until the server stops */
    const char *owner_token; /* $GRADER_TOKEN, or NULL */
    StorePool *pool;
    Notifier *notifier;
    Throttle throttle;
    sem_t hashing; /* bounds the memory that passwords take */
} Service;

typedef struct {
    Service *service;
    Exchange *exchange;
    Arena *arena;
    const struct Route *route;
    const char *parameter; /* what stands for the route's "*" */
    User user;             /* unless the route is open to anyone */
    const cJSON *body;     /* an object, for POST and PUT */
    Database *database;    /* see request_database */
    Error *error;

    /* What access.c has read so far. */
    bool has_assignments;
    StoredAssignment *assignments;
    size_t assignment_count;
    bool has_served;
    ServedChoice *served;
    size_t served_count;
} Request;

#define refuse(request, http_status, ...)                                                                              \
    ((request)->exchange->status = (http_status), fail_input((request)->error, __VA_ARGS__))

/* Borrowed from the pool until the handler returns; release it before any wait. */
Database *request_database(Request *request);
void request_release_database(Request *request);

bool request_is_owners(const Request *request);
/* Whether the whole server is an exam for this user, which it never is for the owner. */
bool request_is_in_exam(const Request *request);
bool is_owners_token(const Service *service, const char *token);

/* These fail with an input error that names the field. What is absent and optional is left as it is. */
bool request_required_text(Request *request, const char *field, size_t limit_bytes, const char **text);
bool request_optional_text(Request *request, const char *field, size_t limit_bytes, const char **text);
bool request_required_flag(Request *request, const char *field, bool *flag);
bool request_query_integer(Request *request, const char *name, int64_t min, int64_t max, int64_t *integer);
/* These refuse with 404 what does not exist. The first is for the owner: see access.h for others. */
bool request_check_problem(Request *request, const char *id);
bool request_find_user(Request *request, const char *name, User *user);
/* These refuse with 429 when the queue, or the user's share of waiting requests, is full. */
bool request_check_room(Request *request, QueueStatus status);
bool request_subscribe(Request *request, Subscription *subscription, Topic topic);

/* Each is true. */
bool reply_json(Request *request, unsigned status, const cJSON *json);
bool reply_empty(Request *request, unsigned status);
/* What is in the exchange's reply, as a download. */
bool reply_file(Request *request, const char *type, const char *name);

/* A positive whole number, or else 0. */
int64_t json_id(const cJSON *field);
/* Always as digits, which cJSON's own numbers are not. */
void json_add_integer(cJSON *object, const char *key, int64_t integer);
