#include "server/http/http.h"

#include "base/file.h"
#include "base/machine.h"
#include "server/http/timeouts.h"

#include <errno.h>
#include <math.h>
#include <microhttpd.h>
#include <netdb.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/resource.h>

enum {
    MAX_CONNECTIONS = 2000,
    SPARE_DESCRIPTORS = 100,
    THREAD_STACK_BYTES = 512 * 1024,
    HEADERS_LIMIT_BYTES = 64 * 1024,
    PATIENCE_MS = 10000,       /* for the headers, for the next request, and before a body must move */
    SLOWEST_BYTES_PER_MS = 16, /* a body that moves at least this fast earns the time that it takes */
    LINGER_MS = 3000,
    SMALL_BODY_BYTES = 64 * 1024, /* always has room */
    BODIES_LIMIT_BYTES = 64 * 1024 * 1024,
};

struct Http {
    struct MHD_Daemon *daemon;
    Timeouts *timeouts;
    HttpHandlers handlers;
    atomic_size_t held_bytes; /* of the bodies of all requests */
};

typedef struct {
    Exchange exchange;
    Arena arena;
    double started_ms;
    bool has_unread_body;
} Transfer;

static int socket_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static TimedConnection *timed_connection_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static double time_for_body_ms(size_t size) { return PATIENCE_MS + (double)size / SLOWEST_BYTES_PER_MS; }

static enum MHD_Result respond(Exchange *exchange) {
    timed_connection_allow(timed_connection_of(exchange->connection), time_for_body_ms(exchange->reply.size));
    struct MHD_Response *response =
        MHD_create_response_from_buffer(exchange->reply.size, exchange->reply.data, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    for (size_t i = 0; i < exchange->header_count; i++)
        MHD_add_response_header(response, exchange->headers[i].name, exchange->headers[i].value);
    enum MHD_Result queued = MHD_queue_response(exchange->connection, exchange->status, response);
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result take_headers(const Http *http, Transfer *transfer) {
    Exchange *exchange = &transfer->exchange;
    timed_connection_allow(timed_connection_of(exchange->connection), INFINITY);
    http->handlers.screen(http->handlers.context, exchange);
    const char *length = exchange_header(exchange, "Content-Length");
    if (!exchange->status && length && strtoull(length, NULL, 10) > exchange->body_limit) {
        exchange->body_status = BODY_TOO_LARGE;
        http->handlers.answer(http->handlers.context, exchange);
    }
    if (exchange->status) {
        transfer->has_unread_body = length || exchange_header(exchange, "Transfer-Encoding");
        return respond(exchange);
    }
    transfer->started_ms = machine_now_ms();
    timed_connection_allow(timed_connection_of(exchange->connection), PATIENCE_MS);
    return MHD_YES;
}

static void drop_body(Http *http, Exchange *exchange) {
    http->held_bytes -= exchange->body.size;
    buffer_free(&exchange->body);
}

/* A chunked body shows its size only as it comes, and no response can be sent in the middle of one. */
static void take_body(Http *http, Transfer *transfer, const char *data, size_t size) {
    Exchange *exchange = &transfer->exchange;
    size_t new_size = exchange->body.size + size;
    if (exchange->body_status != BODY_TAKEN)
        return;
    if (new_size > exchange->body_limit || (new_size > SMALL_BODY_BYTES && http->held_bytes > BODIES_LIMIT_BYTES)) {
        exchange->body_status = new_size > exchange->body_limit ? BODY_TOO_LARGE : BODY_CROWDED_OUT;
        drop_body(http, exchange);
        return;
    }
    http->held_bytes += size;
    buffer_append(&exchange->body, data, size);
    double earned_ms = transfer->started_ms + time_for_body_ms(exchange->body.size) - machine_now_ms();
    timed_connection_allow(timed_connection_of(exchange->connection), MIN(earned_ms, PATIENCE_MS));
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *data, size_t *size,
                                  void **request_context) {
    (void)version;
    Http *http = context;
    Transfer *transfer = *request_context;
    if (!transfer) {
        *request_context = transfer = memory_or_exit(calloc(1, sizeof *transfer));
        transfer->exchange = (Exchange){.arena = &transfer->arena,
                                        .connection = connection,
                                        .path = path,
                                        .method = strcmp(method, "HEAD") == 0 ? "GET" : method};
        return take_headers(http, transfer);
    }
    if (*size) {
        take_body(http, transfer, data, *size);
        *size = 0;
        return MHD_YES;
    }
    timed_connection_allow(timed_connection_of(connection), INFINITY);
    http->handlers.answer(http->handlers.context, &transfer->exchange);
    return respond(&transfer->exchange);
}

/* Closing a socket with unread data resets it, and a client that is still sending would never see its refusal. */
static void linger(int socket_fd) {
    shutdown(socket_fd, SHUT_WR);
    double deadline_ms = machine_now_ms() + LINGER_MS;
    struct pollfd source = {.fd = socket_fd, .events = POLLIN};
    char discarded[16 * 1024];
    while (machine_now_ms() < deadline_ms && poll(&source, 1, LINGER_MS) > 0 &&
           recv(socket_fd, discarded, sizeof discarded, MSG_DONTWAIT) > 0)
        continue;
}

static void on_request_end(void *context, struct MHD_Connection *connection, void **request_context,
                           enum MHD_RequestTerminationCode reason) {
    Transfer *transfer = *request_context;
    if (!transfer)
        return;
    if (reason == MHD_REQUEST_TERMINATED_COMPLETED_OK) {
        timed_connection_allow(timed_connection_of(connection), PATIENCE_MS);
        if (transfer->has_unread_body)
            linger(socket_of(connection));
    }
    drop_body(context, &transfer->exchange);
    buffer_free(&transfer->exchange.reply);
    arena_free(&transfer->arena);
    free(transfer);
    *request_context = NULL;
}

static void on_connection(void *context, struct MHD_Connection *connection, void **timed,
                          enum MHD_ConnectionNotificationCode event) {
    const Http *http = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED)
        *timed = timeouts_add(http->timeouts, socket_of(connection), PATIENCE_MS);
    else
        timeouts_remove(http->timeouts, *timed);
}

static const char *numeric_host(const struct sockaddr *address, Arena *arena) {
    char host[NI_MAXHOST] = "";
    socklen_t size = address->sa_family == AF_INET6 ? sizeof(struct sockaddr_in6) : sizeof(struct sockaddr_in);
    getnameinfo(address, size, host, sizeof host, NULL, 0, NI_NUMERICHOST);
    return arena_strdup(arena, host);
}

static bool bind_listener(const struct addrinfo *place, Arena *arena, Listener *listener) {
    SCOPED_FD fd = socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    int enabled = 1;
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } bound = {.v6 = {0}};
    socklen_t size = sizeof bound;
    if (fd < 0 || setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &enabled, sizeof enabled) != 0 ||
        bind(fd, place->ai_addr, place->ai_addrlen) != 0 || listen(fd, SOMAXCONN) != 0 ||
        getsockname(fd, &bound.any, &size) != 0)
        return false;
    int port = ntohs(place->ai_family == AF_INET6 ? bound.v6.sin6_port : bound.v4.sin_port);
    *listener = (Listener){fd_take(&fd), port, numeric_host(&bound.any, arena)};
    return true;
}

bool http_listen(const char *address, int port, Arena *arena, Listener *listener, Error *error) {
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *places;
    int failure = getaddrinfo(address, arena_printf(arena, "%d", port), &hints, &places);
    if (failure)
        return fail_input(error, "cannot listen on \"%s\": %s; --listen takes an address such as 0.0.0.0", address,
                          gai_strerror(failure));
    bool bound = bind_listener(places, arena, listener) ||
                 fail_input(error, "cannot listen on %s port %d: %s; choose another with %s", address, port,
                            strerror(errno), errno == EADDRNOTAVAIL ? "--listen" : "--port");
    freeaddrinfo(places);
    return bound;
}

static unsigned allow_connections(void) {
    struct rlimit limit = {0};
    rlim_t wanted = MAX_CONNECTIONS + SPARE_DESCRIPTORS;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = MAX(limit.rlim_cur, MIN(wanted, limit.rlim_max));
    setrlimit(RLIMIT_NOFILE, &limit);
    return (unsigned)(MAX(MIN(limit.rlim_cur, wanted), SPARE_DESCRIPTORS + 20) - SPARE_DESCRIPTORS);
}

bool http_start(Listener *listener, HttpHandlers handlers, Http **http, Error *error) {
    unsigned connections = allow_connections();
    Timeouts *timeouts;
    if (!timeouts_start(connections * 3 / 4, &timeouts, error))
        return false;
    Http *started = memory_or_exit(malloc(sizeof *started));
    *started = (Http){.timeouts = timeouts, .handlers = handlers};
    /* clang-format off */
    started->daemon = MHD_start_daemon(
        MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC, 0, NULL, NULL, on_request, started,
        MHD_OPTION_LISTEN_SOCKET, fd_take(&listener->fd),
        MHD_OPTION_CONNECTION_LIMIT, connections,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEADERS_LIMIT_BYTES,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)THREAD_STACK_BYTES,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, started,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, started,
        MHD_OPTION_END);
    /* clang-format on */
    if (!started->daemon) {
        timeouts_stop(timeouts);
        free(started);
        return fail_internal(error, "libmicrohttpd would not start");
    }
    *http = started;
    return true;
}

void http_stop(Http *http) {
    MHD_stop_daemon(http->daemon);
    timeouts_stop(http->timeouts);
    free(http);
}

const char *exchange_header(const Exchange *exchange, const char *name) {
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

const char *exchange_cookie(const Exchange *exchange, const char *name) {
    return MHD_lookup_connection_value(exchange->connection, MHD_COOKIE_KIND, name);
}

const char *exchange_query(const Exchange *exchange, const char *name) {
    return MHD_lookup_connection_value(exchange->connection, MHD_GET_ARGUMENT_KIND, name);
}

const char *exchange_peer(const Exchange *exchange) {
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
    return numeric_host(info->client_addr, exchange->arena);
}

void exchange_add_header(Exchange *exchange, const char *name, const char *value) {
    *ARENA_PUSH(exchange->arena, exchange->headers, exchange->header_count) = (HttpHeader){name, value};
}
