/* What the server's and the workers' processes share: where the store is, the log, and the signals to stop. */
#pragma once

#include "cli/invocation.h"
#include "store/database.h"

#include <signal.h>

/* An environment variable; NULL if it is unset or empty. */
const char *environment_text(const char *name);

/* --data, or else a folder among the user's data. */
bool data_folder(const Invocation *invocation, const char **folder, Error *error);
/* --database or --data, or else $GRADER_DATABASE, or else the default folder. */
bool store_place(const Invocation *invocation, DatabasePlace *place, Error *error);
/* Keeps other servers and migrations away from a folder until `fd` is closed. */
bool lock_data_folder(const char *folder, int *fd, Error *error);

/* One printable line on standard error. */
void log_line(const char *format, ...) PRINTF_LIKE(1);
/* Logs a failure that may repeat, such as a database that is away, once until it has passed. */
void log_outage(bool *is_out, bool succeeded, const Error *error);

/* Blocks SIGINT, SIGTERM and SIGCHLD for this thread and those it starts, so that await_stop gets them. */
void hold_signals(void);
/* SIGINT or SIGTERM; or 0 after `timeout_ms`, or sooner when a child has ended and `watch_children`. */
int await_stop(int timeout_ms, bool watch_children);
