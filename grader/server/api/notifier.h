/* Wakes the requests that wait for a job as soon as a worker reports on it. Safe from any thread. */
#pragma once

#include "store/server/queue.h"
#include "store/server/store.h"

#include <pthread.h>

enum { SUBSCRIPTIONS_PER_USER = 128 };

typedef struct Notifier Notifier;

typedef struct Subscription {
    Notifier *notifier; /* NULL until it has started */
    struct Subscription *next;
    Topic topic;
    int64_t user_id;
    bool is_notified;
    pthread_cond_t notified;
} Subscription;

/* `SCOPED_SUBSCRIPTION watch = {0};` ends with its scope. */
#define SCOPED_SUBSCRIPTION __attribute__((cleanup(subscription_end))) Subscription

bool notifier_start(DatabasePlace place, Notifier **notifier, Error *error);
/* Ends every wait, now and from now on. */
void notifier_stop(Notifier *notifier);
/* After notifier_stop and the last subscription_end. */
void notifier_close(Notifier *notifier);

/* Start it before reading the job, so that no change is missed. False if the user has too many. */
bool subscription_start(Subscription *subscription, Notifier *notifier, Topic topic, int64_t user_id);
/* True when it is worth reading the job again; false at the deadline, or when the server is stopping. */
bool subscription_wait(Subscription *subscription, double deadline_ms);
void subscription_end(Subscription *subscription);
