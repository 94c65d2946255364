#include "server/worker/heartbeat.h"

#include "base/machine.h"
#include "server/process.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    BEAT_MS = 100,
    RENEW_MS = 1000,
    STALL_MS = 15 * 60 * 1000, /* a job without progress for this long is left to another worker */
};

struct Heartbeat {
    Database *database;
    pthread_t thread;
    atomic_bool is_stopping;
    pthread_mutex_t lock; /* of what follows */
    Job job;              /* its id is 0 when there is none */
    JobProgress progress;
    double progressed_ms;
    double renewed_ms;
};

static void renew_if_due(Heartbeat *heartbeat) {
    pthread_mutex_lock(&heartbeat->lock);
    double now_ms = machine_now_ms();
    Job job = heartbeat->job;
    JobProgress progress = heartbeat->progress;
    bool is_due = job.id && now_ms - heartbeat->progressed_ms < STALL_MS &&
                  (heartbeat->progressed_ms > heartbeat->renewed_ms || now_ms - heartbeat->renewed_ms >= RENEW_MS);
    if (is_due)
        heartbeat->renewed_ms = now_ms;
    pthread_mutex_unlock(&heartbeat->lock);
    Error ignored; /* at worst the lease runs out, and the job is done again */
    if (is_due)
        queue_renew(heartbeat->database, &job, LEASE_MS, progress, &ignored);
}

static void stop_on(Heartbeat *heartbeat, int stop_signal) {
    atomic_store(&heartbeat->is_stopping, true);
    pthread_mutex_lock(&heartbeat->lock);
    if (heartbeat->job.id) {
        Error ignored;
        queue_release(heartbeat->database, &heartbeat->job, false, &ignored);
        sigset_t signals;
        sigemptyset(&signals);
        sigaddset(&signals, stop_signal);
        signal(stop_signal, SIG_DFL);
        pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
        raise(stop_signal);
    }
    pthread_mutex_unlock(&heartbeat->lock);
    database_notify(heartbeat->database, CHANNEL_WORK, "stop"); /* wakes this process's idle main thread */
}

static void *beat(void *context) {
    Heartbeat *heartbeat = context;
    while (!atomic_load(&heartbeat->is_stopping)) {
        int stop_signal = await_stop(BEAT_MS, false);
        if (stop_signal)
            stop_on(heartbeat, stop_signal);
        else
            renew_if_due(heartbeat);
    }
    return NULL;
}

bool heartbeat_start(DatabasePlace place, Heartbeat **heartbeat, Error *error) {
    SCOPED_DATABASE database = NULL;
    if (!store_open(place, &database, error))
        return false;
    Heartbeat *started = memory_or_exit(malloc(sizeof *started));
    *started = (Heartbeat){.database = database, .lock = PTHREAD_MUTEX_INITIALIZER};
    if ((errno = pthread_create(&started->thread, NULL, beat, started)) != 0) {
        free(started);
        return fail_errno(error, "cannot start a thread");
    }
    database = NULL;
    *heartbeat = started;
    return true;
}

void heartbeat_stop(Heartbeat *heartbeat) {
    atomic_store(&heartbeat->is_stopping, true);
    pthread_join(heartbeat->thread, NULL);
    database_close(&heartbeat->database);
    free(heartbeat);
}

void heartbeat_hold(Heartbeat *heartbeat, const Job *job) {
    pthread_mutex_lock(&heartbeat->lock);
    heartbeat->job = (Job){0};
    /* None of its text, which may be freed while a renewal is under way. */
    if (job)
        heartbeat->job = (Job){.id = job->id, .lease = job->lease, .submission_id = job->submission_id};
    heartbeat->progress = (JobProgress){0};
    heartbeat->progressed_ms = heartbeat->renewed_ms = machine_now_ms();
    pthread_mutex_unlock(&heartbeat->lock);
}

void heartbeat_progress(void *context, const char *stage, size_t done, size_t total) {
    Heartbeat *heartbeat = context;
    pthread_mutex_lock(&heartbeat->lock);
    heartbeat->progress = (JobProgress){stage, (int64_t)done, (int64_t)total};
    heartbeat->progressed_ms = machine_now_ms();
    pthread_mutex_unlock(&heartbeat->lock);
}

bool heartbeat_told_to_stop(Heartbeat *heartbeat) { return atomic_load(&heartbeat->is_stopping); }
