/* The server: threads that answer HTTP, one that relays the workers' updates, and the main one, which keeps the
 * workers going. It only reads and writes the store; compiling and running happen in the workers' processes. */
#include "base/file.h"
#include "base/places.h"
#include "base/text.h"
#include "programs/options/setup.h"
#include "programs/server/handlers.h"
#include "programs/server/offering.h"
#include "programs/server/store_options.h"
#include "programs/server/worker_pool.h"
#include "server/api/api.h"
#include "server/process.h"
#include "store/server/store.h"

#include <inttypes.h>
#include <malloc.h>
#include <stdio.h>
#include <string.h>

enum {
    DEFAULT_PORT = 8080,
    DEFAULT_QUOTA_MIB = 256,
    MAX_QUOTA_MIB = 1024 * 1024,
    HASHES_AT_ONCE = 2,
    SHORT_TOKEN_BYTES = 16
};

typedef struct {
    const char *address;
    int64_t port;
    int64_t workers;
    DatabasePlace place;
    Offering offering;
} Plan;

/* Or else every thread's heap would keep the largest body that it ever held. */
static void keep_heap_small(void) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 2);
    mallopt(M_MMAP_THRESHOLD, 256 * 1024);
#endif
}

static bool read_plan(const Invocation *invocation, Plan *plan, Error *error) {
    *plan = (Plan){.address = option_text(invocation, OPTION_LISTEN, "127.0.0.1"),
                   .port = DEFAULT_PORT,
                   .workers = worker_pool_default_size()};
    return option_integer(invocation, OPTION_PORT, 0, UINT16_MAX, &plan->port, error) &&
           option_integer(invocation, OPTION_WORKERS, 0, WORKER_POOL_LIMIT, &plan->workers, error) &&
           store_place(invocation, &plan->place, error);
}

static bool load_service(const Invocation *invocation, const Setup *setup, Service *service, Error *error) {
    Arena *arena = invocation->arena;
    const char *owner_token = environment_text("GRADER_TOKEN");
    Bytes trimmed = text_trim(bytes_of(owner_token ? owner_token : ""));
    service->owner_token = trimmed.size ? bytes_copy(arena, trimmed).data : NULL;
    service->link_token = secret_generate(arena);
    service->config = (JudgeConfig){.seed = setup->seed, .options = setup->judge};
    pthread_mutex_init(&service->throttle.lock, NULL);
    sem_init(&service->hashing, 0, HASHES_AT_ONCE);
    Error missing;
    if (!place_shipped("web", arena, &service->page_folder, &missing)) {
        log_line("serving the API without the page: %s", missing.message);
        service->page_folder = NULL;
    }
    int64_t quota_mib = DEFAULT_QUOTA_MIB;
    if (!option_integer(invocation, OPTION_QUOTA, 1, MAX_QUOTA_MIB, &quota_mib, error))
        return false;
    service->quota_bytes = quota_mib << 20;
    return true;
}

/* So that a machine which cannot judge says so now, and not by a queue that never moves. */
static bool check_toolchain(Setup *setup, Error *error) {
    if (!setup_open_toolchain(setup, error))
        return false;
    toolchain_close(setup->toolchain);
    setup->toolchain = NULL;
    return true;
}

static void announce(const Service *service, const Plan *plan, const Listener *listener, Arena *arena) {
    const char *address = listener->address;
    bool is_everywhere = strcmp(address, "0.0.0.0") == 0 || strcmp(address, "::") == 0;
    const char *host = is_everywhere          ? "127.0.0.1"
                       : strchr(address, ':') ? arena_printf(arena, "[%s]", address)
                                              : address;
    const char *url = service->site.public_url;
    if (!url)
        url = arena_printf(arena, "http://%s:%d", host, listener->port);
    printf("Sign in as the owner: %s/login?token=%s\n", url, service->link_token);
    printf("Listening on %s port %d, with %" PRId64 " worker%s here. The store is in %s.%s\n", address, listener->port,
           plan->workers, plan->workers == 1 ? "" : "s",
           plan->place.url ? "PostgreSQL" : text_printable_name(plan->place.folder, arena),
           service->config.options.feedback == FEEDBACK_VERDICT ? " This is an exam." : "");
    fflush(stdout);
    if (address_is_loopback(address) && !service->site.public_url)
        return;
    if (!service->site.is_https)
        log_line("passwords and sources cross the network in the clear; put a TLS proxy in front, with --public-url");
    if (service->owner_token && strlen(service->owner_token) < SHORT_TOKEN_BYTES)
        log_line("GRADER_TOKEN is short enough to guess; use %d characters or more", SHORT_TOKEN_BYTES);
}

static bool serve(const Invocation *invocation, const Plan *plan, Listener *listener, Service *service, Error *error) {
    SCOPED_DATABASE database = NULL;
    SCOPED_FD lock_fd = -1;
    SCOPED_STORE_POOL pool = NULL;
    WorkerPool *workers;
    if (!store_open(plan->place, &database, error) ||
        (!plan->place.url && !lock_data_folder(plan->place.folder, &lock_fd, error)) ||
        !offering_publish(invocation, &plan->offering, database, service, error) ||
        !store_pool_open(plan->place, &pool, error) ||
        !worker_pool_prepare(invocation, plan->place, plan->offering.folders, (size_t)plan->workers, &workers, error) ||
        !notifier_start(plan->place, &service->notifier, error))
        return false;
    service->pool = pool;
    Http *http;
    bool started = http_start(listener, api_handlers(service), &http, error);
    if (started) {
        announce(service, plan, listener, invocation->arena);
        worker_pool_run(workers, database);
    }
    notifier_stop(service->notifier);
    if (started)
        http_stop(http);
    notifier_close(service->notifier);
    return started;
}

bool command_serve(const Invocation *invocation, ExitStatus *status, Error *error) {
    (void)status;
    Arena *arena = invocation->arena;
    SCOPED_SETUP setup = {0};
    Service *service = ARENA_NEW(arena, Service, 1);
    Plan plan;
    Listener listener = {.fd = -1};
    keep_heap_small();
    hold_signals();
    bool served = setup_read(invocation, &setup, error) && read_plan(invocation, &plan, error) &&
                  load_service(invocation, &setup, service, error) &&
                  offering_read(invocation, &setup, service, &plan.offering, error) &&
                  (plan.workers == 0 || check_toolchain(&setup, error)) &&
                  http_listen(plan.address, (int)plan.port, arena, &listener, error) &&
                  site_describe(option_text(invocation, OPTION_PUBLIC_URL, NULL), plan.address, listener.port, arena,
                                &service->site, error) &&
                  serve(invocation, &plan, &listener, service, error);
    fd_close(&listener.fd);
    return served;
}
