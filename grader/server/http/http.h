/* HTTP, through libmicrohttpd: a thread for each connection, so a handler may block. Knows nothing of the API. */
#pragma once

#include "base/buffer.h"

typedef struct Http Http;

typedef struct {
    const char *name;
    const char *value;
} HttpHeader;

typedef enum {
    BODY_TAKEN,
    BODY_TOO_LARGE,
    BODY_CROWDED_OUT, /* the large bodies of other requests fill the memory set aside for them */
} BodyStatus;

/* One request and its response. */
typedef struct {
    Arena *arena; /* lives until the response has been sent */
    struct MHD_Connection *connection;
    const char *method; /* HEAD arrives as GET */
    const char *path;
    Buffer body;
    size_t body_limit;      /* set by `screen` */
    BodyStatus body_status; /* `body` is empty unless it was taken */
    void *context;          /* the handlers' own */

    unsigned status;
    HttpHeader *headers;
    size_t header_count;
    Buffer reply;
} Exchange;

typedef struct {
    /* Sees the headers. If it sets a status, that is the response, and the body is never read. */
    void (*screen)(void *context, Exchange *exchange);
    void (*answer)(void *context, Exchange *exchange);
    void *context;
} HttpHandlers;

typedef struct {
    int fd;
    int port;
    const char *address; /* numeric */
} Listener;

/* Port 0 picks a free one. An address or port that cannot be had is an input error. The caller closes the fd. */
bool http_listen(const char *address, int port, Arena *arena, Listener *listener, Error *error);
/* Takes the listener's descriptor. */
bool http_start(Listener *listener, HttpHandlers handlers, Http **http, Error *error);
/* Waits for the handlers that are running. */
void http_stop(Http *http);

/* Each is NULL if the request has none. */
const char *exchange_header(const Exchange *exchange, const char *name);
const char *exchange_cookie(const Exchange *exchange, const char *name);
const char *exchange_query(const Exchange *exchange, const char *name);
/* The client's numeric address. */
const char *exchange_peer(const Exchange *exchange);
/* Both must live as long as the exchange. */
void exchange_add_header(Exchange *exchange, const char *name, const char *value);
