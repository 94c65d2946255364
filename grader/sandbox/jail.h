/* The last resort, for root where nothing can be mounted and there is no Landlock: a folder to chroot into, which
 * holds a copy of what a C compiler needs. Each serves one run at a time, and is kept for the next. */
#pragma once

#include "sandbox/pool.h"
#include "sandbox/workspace.h"

typedef struct {
    const Workspace *workspace;
    pthread_mutex_t lock;
    struct Jail *idle;
} Jails;

void jails_open(Jails *jails, const Workspace *workspace);
/* Their folders go with the workspace. */
void jails_close(Jails *jails);
/* pool_run, with the job's files copied into a jail before and its folder's contents moved back after. */
bool jails_run(Jails *jails, Pool *pool, LaunchJob job, LaunchResult *outcome, Error *error);
