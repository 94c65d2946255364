/* Worker processes on this machine. They are started again when they end, and end when this process does. */
#pragma once

#include "cli/invocation.h"
#include "store/database.h"

#include <sys/types.h>

enum { CREW_LIMIT = 256 };

typedef struct Crew Crew;

/* What a worker calls itself in the store. */
const char *worker_name(pid_t pid, Arena *arena);
/* How many workers suit this machine. */
int64_t crew_default_size(void);

/* Passes the invocation's options on. Nothing starts before crew_run. */
bool crew_prepare(const Invocation *invocation, DatabasePlace place, size_t size, Crew **crew, Error *error);
/* Keeps the workers going and takes back abandoned jobs, from any machine, until SIGINT or SIGTERM; then stops
 * the workers. Call it on the main thread, after hold_signals. */
void crew_run(Crew *crew, Database *database);
