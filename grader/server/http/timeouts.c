#include "server/http/timeouts.h"

#include "base/arena.h"
#include "base/machine.h"

#include <errno.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <time.h>

enum { PAUSE_NS = 50 * 1000 * 1000 };

struct TimedConnection {
    TimedConnection *next;
    TimedConnection **link; /* what points to it */
    int socket_fd;
    _Atomic double deadline_ms;
};

struct Timeouts {
    size_t room;
    pthread_t thread;
    pthread_mutex_t lock; /* of what follows */
    pthread_cond_t stopped;
    bool is_stopping;
    TimedConnection *connections;
    size_t count;
};

/* Its thread sees the end of the stream, and closes the connection. */
static void show_out(TimedConnection *timed) {
    shutdown(timed->socket_fd, SHUT_RDWR);
    timed->deadline_ms = INFINITY;
}

static void *make_rounds(void *context) {
    Timeouts *timeouts = context;
    pthread_mutex_lock(&timeouts->lock);
    while (!timeouts->is_stopping) {
        double now_ms = machine_now_ms();
        for (TimedConnection *timed = timeouts->connections; timed; timed = timed->next)
            if (timed->deadline_ms < now_ms)
                show_out(timed);
        struct timespec next_round;
        clock_gettime(CLOCK_REALTIME, &next_round);
        next_round.tv_sec++;
        pthread_cond_timedwait(&timeouts->stopped, &timeouts->lock, &next_round);
    }
    pthread_mutex_unlock(&timeouts->lock);
    return NULL;
}

bool timeouts_start(size_t room, Timeouts **timeouts, Error *error) {
    Timeouts *started = memory_or_exit(malloc(sizeof *started));
    *started = (Timeouts){.room = room, .lock = PTHREAD_MUTEX_INITIALIZER, .stopped = PTHREAD_COND_INITIALIZER};
    if ((errno = pthread_create(&started->thread, NULL, make_rounds, started)) != 0) {
        free(started);
        return fail_errno(error, "cannot start a thread");
    }
    *timeouts = started;
    return true;
}

void timeouts_stop(Timeouts *timeouts) {
    pthread_mutex_lock(&timeouts->lock);
    timeouts->is_stopping = true;
    pthread_cond_signal(&timeouts->stopped);
    pthread_mutex_unlock(&timeouts->lock);
    pthread_join(timeouts->thread, NULL);
    free(timeouts);
}

static void make_room(Timeouts *timeouts) {
    TimedConnection *nearest = NULL;
    for (TimedConnection *timed = timeouts->connections; timed; timed = timed->next)
        if (timed->deadline_ms < (nearest ? nearest->deadline_ms : INFINITY))
            nearest = timed;
    if (nearest)
        show_out(nearest);
}

TimedConnection *timeouts_add(Timeouts *timeouts, int socket_fd, double allowed_ms) {
    TimedConnection *timed = memory_or_exit(malloc(sizeof *timed));
    pthread_mutex_lock(&timeouts->lock);
    if (++timeouts->count > timeouts->room)
        make_room(timeouts);
    *timed = (TimedConnection){timeouts->connections, &timeouts->connections, socket_fd, machine_now_ms() + allowed_ms};
    if (timed->next)
        timed->next->link = &timed->next;
    timeouts->connections = timed;
    bool is_overrun = timeouts->count > timeouts->room + timeouts->room / 8;
    pthread_mutex_unlock(&timeouts->lock);
    /* Those shown out keep their places until their threads have run. Meanwhile arrivals had better wait in the
     * listening queue than be turned away at the limit. */
    if (is_overrun)
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
    return timed;
}

void timeouts_remove(Timeouts *timeouts, TimedConnection *timed) {
    pthread_mutex_lock(&timeouts->lock);
    *timed->link = timed->next;
    if (timed->next)
        timed->next->link = timed->link;
    timeouts->count--;
    pthread_mutex_unlock(&timeouts->lock);
    free(timed);
}

void timed_connection_allow(TimedConnection *timed, double allowed_ms) {
    timed->deadline_ms = machine_now_ms() + allowed_ms;
}
