/* Closes the connections of clients that are idle or too slow, so that they cannot crowd the others out.
 * libmicrohttpd's own time-out starts again with every byte, which a trickle defeats. Safe from any thread. */
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef struct Timeouts Timeouts;
typedef struct TimedConnection TimedConnection;

/* With more than `room` connections, each arrival closes the one whose time is nearest to running out. */
bool timeouts_start(size_t room, Timeouts **timeouts, Error *error);
/* After the last connection is removed. */
void timeouts_stop(Timeouts *timeouts);

/* The socket stays the caller's, and open until timeouts_remove. */
TimedConnection *timeouts_add(Timeouts *timeouts, int socket_fd, double allowed_ms);
void timeouts_remove(Timeouts *timeouts, TimedConnection *timed);
/* From now on; INFINITY while it is the client that waits for the server. */
void timed_connection_allow(TimedConnection *timed, double allowed_ms);
