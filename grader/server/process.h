/* What the server's and the workers' processes share: the log and the signals to stop. */
#pragma once

#include "base/error.h"

#include <signal.h>

/* One printable line on standard error. */
void log_line(const char *format, ...) PRINTF_LIKE(1);
/* Logs a failure that may repeat, such as a database that is away, once until it has passed. */
void log_outage(bool *is_out, bool succeeded, const Error *error);

/* Blocks SIGINT, SIGTERM and SIGCHLD for this thread and those it starts, so that await_stop gets them. */
void hold_signals(void);
/* SIGINT or SIGTERM; or 0 after `timeout_ms`, or sooner when a child has ended and `watch_children`. */
int await_stop(int timeout_ms, bool watch_children);
