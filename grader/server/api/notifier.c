#include "server/api/notifier.h"

#include "base/machine.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

/* Messages can be lost, and none is sent when a job merely moves up the queue. */
enum { LOOK_ANYWAY_MS = 1000 };

struct Notifier {
    Database *database;
    pthread_t thread;
    atomic_bool is_stopping;
    pthread_mutex_t lock; /* of the watches */
    Subscription *subscriptions;
};

/* NULL stirs them all. */
static void stir(Notifier *notifier, const char *topic) {
    pthread_mutex_lock(&notifier->lock);
    for (Subscription *subscription = notifier->subscriptions; subscription; subscription = subscription->next) {
        if (!topic || strcmp(topic, subscription->topic.text) == 0) {
            subscription->is_notified = true;
            pthread_cond_signal(&subscription->notified);
        }
    }
    pthread_mutex_unlock(&notifier->lock);
}

static void *relay(void *context) {
    Notifier *notifier = context;
    while (!atomic_load(&notifier->is_stopping)) {
        SCOPED_ARENA scratch = {0};
        const char **topics;
        size_t count;
        database_listen(notifier->database, CHANNEL_UPDATES, LOOK_ANYWAY_MS / 4, &scratch, &topics, &count);
        for (size_t i = 0; i < count; i++)
            stir(notifier, topics[i]);
    }
    return NULL;
}

bool notifier_start(DatabasePlace place, Notifier **notifier, Error *error) {
    SCOPED_DATABASE database = NULL;
    if (!store_open(place, &database, error))
        return false;
    Notifier *started = memory_or_exit(malloc(sizeof *started));
    *started = (Notifier){.database = database, .lock = PTHREAD_MUTEX_INITIALIZER};
    if ((errno = pthread_create(&started->thread, NULL, relay, started)) != 0) {
        free(started);
        return fail_errno(error, "cannot start a thread");
    }
    database = NULL;
    *notifier = started;
    return true;
}

void notifier_stop(Notifier *notifier) {
    atomic_store(&notifier->is_stopping, true);
    stir(notifier, NULL);
}

void notifier_close(Notifier *notifier) {
    pthread_join(notifier->thread, NULL);
    database_close(&notifier->database);
    free(notifier);
}

bool subscription_start(Subscription *subscription, Notifier *notifier, Topic topic, int64_t user_id) {
    pthread_mutex_lock(&notifier->lock);
    size_t count = 0;
    for (const Subscription *other = notifier->subscriptions; other; other = other->next)
        count += other->user_id == user_id;
    if (count < SUBSCRIPTIONS_PER_USER) {
        *subscription =
            (Subscription){.notifier = notifier, .next = notifier->subscriptions, .topic = topic, .user_id = user_id};
        pthread_condattr_t attributes;
        pthread_condattr_init(&attributes);
        pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
        pthread_cond_init(&subscription->notified, &attributes);
        pthread_condattr_destroy(&attributes);
        notifier->subscriptions = subscription;
    }
    pthread_mutex_unlock(&notifier->lock);
    return count < SUBSCRIPTIONS_PER_USER;
}

bool subscription_wait(Subscription *subscription, double deadline_ms) {
    Notifier *notifier = subscription->notifier;
    double wait_ms = MIN(deadline_ms - machine_now_ms(), LOOK_ANYWAY_MS);
    if (!notifier || wait_ms <= 0)
        return false;
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    int64_t nanoseconds = until.tv_nsec + (int64_t)(wait_ms * 1e6);
    until = (struct timespec){.tv_sec = until.tv_sec + nanoseconds / 1000000000, .tv_nsec = nanoseconds % 1000000000};
    pthread_mutex_lock(&notifier->lock);
    if (!subscription->is_notified && !atomic_load(&notifier->is_stopping))
        pthread_cond_timedwait(&subscription->notified, &notifier->lock, &until);
    subscription->is_notified = false;
    pthread_mutex_unlock(&notifier->lock);
    return !atomic_load(&notifier->is_stopping);
}

void subscription_end(Subscription *subscription) {
    if (!subscription->notifier)
        return;
    pthread_mutex_lock(&subscription->notifier->lock);
    Subscription **link = &subscription->notifier->subscriptions;
    while (*link != subscription)
        link = &(*link)->next;
    *link = subscription->next;
    pthread_mutex_unlock(&subscription->notifier->lock);
    pthread_cond_destroy(&subscription->notified);
}
