/* Worker processes on this machine. They are started again when they end, and end when this process does. */
#pragma once

#include "base/json_fields.h"
#include "programs/options/invocation.h"
#include "store/server/store.h"

#include <sys/types.h>

enum { WORKER_POOL_LIMIT = 256 };

typedef struct WorkerPool WorkerPool;

/* What a worker calls itself in the store. */
const char *worker_name(pid_t pid, Arena *arena);
/* How many workers suit this machine. */
int64_t worker_pool_default_size(void);

/* Passes the invocation's options on. Nothing starts before worker_pool_run. */
bool worker_pool_prepare(const Invocation *invocation, DatabasePlace place, Texts more_problems, size_t size,
                         WorkerPool **pool, Error *error);
/* Keeps the workers going and takes back abandoned jobs, from any machine, until SIGINT or SIGTERM; then stops
 * the workers. Call it on the main thread, after hold_signals. */
void worker_pool_run(WorkerPool *pool, Database *database);
