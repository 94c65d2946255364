/* A worker's second thread. It renews the lease on the job in hand and publishes its progress, so that judging
 * never waits for the store. Told to stop in the middle of a job, it gives the job back and ends the process. */
#pragma once

#include "store/server/queue.h"
#include "store/server/store.h"

enum { LEASE_MS = 8000 };

typedef struct Heartbeat Heartbeat;

/* The caller has called hold_signals. */
bool heartbeat_start(DatabasePlace place, Heartbeat **heartbeat, Error *error);
void heartbeat_stop(Heartbeat *heartbeat);

/* NULL when there is no job in hand. */
void heartbeat_hold(Heartbeat *heartbeat, const Job *job);
/* JudgeOptions.on_progress, with the Heartbeat as its context. */
void heartbeat_progress(void *heartbeat, const char *stage, size_t done, size_t total);
/* Whether SIGINT or SIGTERM has come. */
bool heartbeat_told_to_stop(Heartbeat *heartbeat);
