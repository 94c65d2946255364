#include "sandbox/pool.h"

#include "base/buffer.h"
#include "base/file.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANCEL_PERIOD_MS = 4 };

typedef struct PooledLauncher {
    struct PooledLauncher *next;
    Profile profile;
    Confinement confinement; /* of its first request, which shaped its filter */
    pid_t pid;
    int socket;
} PooledLauncher;

/* In a session of its own, so that a Ctrl-C meant for the grader leaves it to clear up. Returns an errno. */
static int spawn(const char *path, Profile profile, int socket, pid_t *pid) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t all;
    sigfillset(&all);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    char number[] = {(char)('0' + profile), '\0'};
    char *const arguments[] = {(char *)path, number, NULL};
    char *const environment[] = {NULL};
    int failure = posix_spawn(pid, path, &actions, &attributes, arguments, environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

static bool launcher_start(const Pool *pool, const LaunchJob *job, PooledLauncher **launcher, Error *error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return fail_errno(error, "cannot make a socket for the sandbox's launcher");
    SCOPED_FD ours = ends[0];
    SCOPED_FD theirs = ends[1];
    pid_t pid;
    errno = spawn(pool->launcher_path, job->profile, theirs, &pid);
    if (errno != 0)
        return fail_errno(error, "cannot start \"%s\"", pool->launcher_path);
    *launcher = memory_or_exit(malloc(sizeof **launcher));
    **launcher = (PooledLauncher){NULL, job->profile, job->request.confinement, pid, fd_take(&ours)};
    return true;
}

static void launcher_end(PooledLauncher *launcher) {
    shutdown(launcher->socket, SHUT_RDWR);
    fd_close(&launcher->socket);
    while (waitpid(launcher->pid, NULL, 0) < 0 && errno == EINTR)
        continue;
    free(launcher);
}

static PooledLauncher *take_idle(Pool *pool, const LaunchJob *job) {
    pthread_mutex_lock(&pool->lock);
    PooledLauncher **link = &pool->idle;
    while (*link && ((*link)->profile != job->profile || (*link)->confinement != job->request.confinement))
        link = &(*link)->next;
    PooledLauncher *launcher = *link;
    if (launcher)
        *link = launcher->next;
    pthread_mutex_unlock(&pool->lock);
    return launcher;
}

static void put_back(Pool *pool, PooledLauncher *launcher) {
    pthread_mutex_lock(&pool->lock);
    launcher->next = pool->idle;
    pool->idle = launcher;
    pthread_mutex_unlock(&pool->lock);
}

static uint32_t append_strings(Buffer *message, const char *const *strings) {
    uint32_t count = 0;
    for (; strings && strings[count]; count++)
        buffer_append(message, strings[count], strlen(strings[count]) + 1);
    return count;
}

static bool pack(const LaunchJob *job, Buffer *message, Error *error) {
    LaunchRequest request = job->request;
    buffer_append(message, &request, sizeof request);
    append_strings(message, (const char *[]){job->folder, job->root, NULL});
    request.argument_count = append_strings(message, job->arguments);
    request.environment_count = append_strings(message, job->environment);
    request.view_count = append_strings(message, job->view);
    memcpy(message->data, &request, sizeof request);
    if (message->size > MAX_REQUEST_BYTES ||
        request.argument_count + request.environment_count + request.view_count > MAX_REQUEST_STRINGS)
        return fail_internal(error, "the command line of \"%s\" is too long for the sandbox", job->arguments[0]);
    return true;
}

static bool send_request(const PooledLauncher *launcher, const LaunchJob *job, Buffer *message) {
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(STREAM_COUNT * sizeof(int))] = {0};
    size_t stream_bytes = job->stream_count * sizeof(int);
    struct iovec part = {message->data, message->size};
    struct msghdr whole = {
        .msg_iov = &part, .msg_iovlen = 1, .msg_control = control, .msg_controllen = CMSG_SPACE(stream_bytes)};
    struct cmsghdr *header = CMSG_FIRSTHDR(&whole);
    *header = (struct cmsghdr){.cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS, .cmsg_len = CMSG_LEN(stream_bytes)};
    memcpy(CMSG_DATA(header), job->streams, stream_bytes);
    return TEMP_FAILURE_RETRY(sendmsg(launcher->socket, &whole, MSG_NOSIGNAL)) >= 0;
}

static bool receive_outcome(const PooledLauncher *launcher, const atomic_bool *cancel, LaunchResult *outcome) {
    struct pollfd reply = {.fd = launcher->socket, .events = POLLIN};
    while (cancel && poll(&reply, 1, CANCEL_PERIOD_MS) <= 0) {
        if (atomic_load(cancel)) {
            send(launcher->socket, "", 1, MSG_NOSIGNAL);
            break;
        }
    }
    errno = 0;
    return TEMP_FAILURE_RETRY(recv(launcher->socket, outcome, sizeof *outcome, 0)) == sizeof *outcome;
}

/* Ends the launcher unless it can be used again. */
static bool converse(Pool *pool, PooledLauncher *launcher, const LaunchJob *job, Buffer *message,
                     LaunchResult *outcome) {
    bool answered = send_request(launcher, job, message) && receive_outcome(launcher, job->cancel, outcome);
    int reason = errno;
    if (answered && !outcome->failure[0])
        put_back(pool, launcher);
    else
        launcher_end(launcher);
    errno = reason;
    return answered;
}

bool pool_run(Pool *pool, const LaunchJob *job, LaunchResult *outcome, Error *error) {
    SCOPED_BUFFER message = {0};
    if (!pack(job, &message, error))
        return false;
    PooledLauncher *launcher;
    while ((launcher = take_idle(pool, job))) {
        if (converse(pool, launcher, job, &message, outcome))
            return true;
        /* Either of these means that it died before it took the request, so another can. */
        if (errno != EPIPE && errno != ECONNRESET)
            break;
    }
    if (!launcher) {
        if (!launcher_start(pool, job, &launcher, error))
            return false;
        if (converse(pool, launcher, job, &message, outcome))
            return true;
    }
    return fail_internal(error, "the sandbox's launcher ended during a run; try again");
}

void pool_open(Pool *pool, const char *launcher_path) {
    *pool = (Pool){.launcher_path = launcher_path};
    pthread_mutex_init(&pool->lock, NULL);
}

void pool_close(Pool *pool) {
    for (PooledLauncher *launcher = pool->idle; launcher; launcher = launcher->next)
        shutdown(launcher->socket, SHUT_RDWR);
    for (PooledLauncher *launcher = pool->idle, *next; launcher; launcher = next) {
        next = launcher->next;
        launcher_end(launcher);
    }
    pthread_mutex_destroy(&pool->lock);
}
