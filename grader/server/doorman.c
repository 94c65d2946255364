#include "server/doorman.h"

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

struct Visitor {
    Visitor *next;
    Visitor **link; /* what points to it */
    int socket_fd;
    _Atomic double deadline_ms;
};

struct Doorman {
    size_t room;
    pthread_t thread;
    pthread_mutex_t lock; /* of what follows */
    pthread_cond_t stopped;
    bool is_stopping;
    Visitor *visitors;
    size_t count;
};

/* Its thread sees the end of the stream, and closes the connection. */
static void show_out(Visitor *visitor) {
    shutdown(visitor->socket_fd, SHUT_RDWR);
    visitor->deadline_ms = INFINITY;
}

static void *make_rounds(void *context) {
    Doorman *doorman = context;
    pthread_mutex_lock(&doorman->lock);
    while (!doorman->is_stopping) {
        double now_ms = machine_now_ms();
        for (Visitor *visitor = doorman->visitors; visitor; visitor = visitor->next)
            if (visitor->deadline_ms < now_ms)
                show_out(visitor);
        struct timespec next_round;
        clock_gettime(CLOCK_REALTIME, &next_round);
        next_round.tv_sec++;
        pthread_cond_timedwait(&doorman->stopped, &doorman->lock, &next_round);
    }
    pthread_mutex_unlock(&doorman->lock);
    return NULL;
}

bool doorman_start(size_t room, Doorman **doorman, Error *error) {
    Doorman *started = memory_or_exit(malloc(sizeof *started));
    *started = (Doorman){.room = room, .lock = PTHREAD_MUTEX_INITIALIZER, .stopped = PTHREAD_COND_INITIALIZER};
    if ((errno = pthread_create(&started->thread, NULL, make_rounds, started)) != 0) {
        free(started);
        return fail_errno(error, "cannot start a thread");
    }
    *doorman = started;
    return true;
}

void doorman_stop(Doorman *doorman) {
    pthread_mutex_lock(&doorman->lock);
    doorman->is_stopping = true;
    pthread_cond_signal(&doorman->stopped);
    pthread_mutex_unlock(&doorman->lock);
    pthread_join(doorman->thread, NULL);
    free(doorman);
}

static void make_room(Doorman *doorman) {
    Visitor *nearest = NULL;
    for (Visitor *visitor = doorman->visitors; visitor; visitor = visitor->next)
        if (visitor->deadline_ms < (nearest ? nearest->deadline_ms : INFINITY))
            nearest = visitor;
    if (nearest)
        show_out(nearest);
}

Visitor *doorman_admit(Doorman *doorman, int socket_fd, double allowed_ms) {
    Visitor *visitor = memory_or_exit(malloc(sizeof *visitor));
    pthread_mutex_lock(&doorman->lock);
    if (++doorman->count > doorman->room)
        make_room(doorman);
    *visitor = (Visitor){doorman->visitors, &doorman->visitors, socket_fd, machine_now_ms() + allowed_ms};
    if (visitor->next)
        visitor->next->link = &visitor->next;
    doorman->visitors = visitor;
    bool is_overrun = doorman->count > doorman->room + doorman->room / 8;
    pthread_mutex_unlock(&doorman->lock);
    /* Those shown out keep their places until their threads have run. Meanwhile arrivals had better wait in the
     * listening queue than be turned away at the limit. */
    if (is_overrun)
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
    return visitor;
}

void doorman_leave(Doorman *doorman, Visitor *visitor) {
    pthread_mutex_lock(&doorman->lock);
    *visitor->link = visitor->next;
    if (visitor->next)
        visitor->next->link = visitor->link;
    doorman->count--;
    pthread_mutex_unlock(&doorman->lock);
    free(visitor);
}

void visitor_allow(Visitor *visitor, double allowed_ms) { visitor->deadline_ms = machine_now_ms() + allowed_ms; }
