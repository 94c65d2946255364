/* From a program's arguments to an Invocation. */
#pragma once

#include "cli/invocation.h"

typedef enum { REQUEST_COMMAND, REQUEST_COMMAND_HELP, REQUEST_OVERVIEW, REQUEST_VERSION } Request;

/* `words` leaves out the program's name and ends with NULL. invocation->arena must be set.
 * Fails with an input error. */
bool parse_arguments(char *const *words, Invocation *invocation, Request *request, Error *error);
