/* Closes the connections of clients that are idle or too slow, so that they cannot crowd the others out.
 * libmicrohttpd's own time-out starts again with every byte, which a trickle defeats. Safe from any thread. */
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef struct Doorman Doorman;
typedef struct Visitor Visitor;

/* With more than `room` visitors, each arrival closes the one whose time is nearest to running out. */
bool doorman_start(size_t room, Doorman **doorman, Error *error);
/* After the last visitor has left. */
void doorman_stop(Doorman *doorman);

/* The socket stays the caller's, and open until doorman_leave. */
Visitor *doorman_admit(Doorman *doorman, int socket_fd, double allowed_ms);
void doorman_leave(Doorman *doorman, Visitor *visitor);
/* From now on; INFINITY while it is the client that waits for the server. */
void visitor_allow(Visitor *visitor, double allowed_ms);
