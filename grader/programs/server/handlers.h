/* The commands of the grader-server program: one file each, named command_NAME.c. */
#pragma once

#include "programs/options/invocation.h"

bool command_serve(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_worker(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_user(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_migrate(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_submit(const Invocation *invocation, ExitStatus *status, Error *error);
