/* From a program's arguments to an Invocation. */
#pragma once

#include "programs/options/invocation.h"

typedef enum { ACTION_COMMAND, ACTION_COMMAND_HELP, ACTION_GROUP_HELP, ACTION_OVERVIEW, ACTION_VERSION } CliAction;

/* `words` leaves out the program's name and ends with NULL. invocation->arena must be set.
 * For ACTION_GROUP_HELP the only operand is the group. Fails with an input error. */
bool parse_arguments(char *const *words, Invocation *invocation, CliAction *action, Error *error);
