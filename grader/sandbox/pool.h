/* The launchers of one sandbox: as many as there are runs at once, started when needed and then kept. */
#pragma once

#include "sandbox/protocol.h"

#include <pthread.h>

typedef struct {
    const char *launcher_path;
    pthread_mutex_t lock;
    struct PooledLauncher *idle;
} Pool;

typedef struct {
    Profile profile;
    LaunchRequest request; /* pool_run sets the counts */
    const char *folder;
    const char *root;
    const char *const *arguments; /* these three end with NULL, or are NULL */
    const char *const *environment;
    const char *const *view;
    const char *const *readable; /* the part of the view that the caller asked for */
    const int *streams;
    size_t stream_count;
    const atomic_bool *cancel;
} LaunchJob;

void pool_open(Pool *pool, const char *launcher_path);
/* Waits for every launcher to end. No run may be under way. */
void pool_close(Pool *pool);
/* Fails if the launcher is lost during the run. What the launcher itself could not do is in outcome->failure. */
bool pool_run(Pool *pool, const LaunchJob *job, LaunchResult *outcome, Error *error);
