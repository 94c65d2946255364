/* The commands of grader-practice, the companion program that keeps SQLite out of the grader itself. */
#pragma once

#include "programs/options/invocation.h"

bool command_practice(const Invocation *invocation, ExitStatus *status, Error *error);
bool command_history(const Invocation *invocation, ExitStatus *status, Error *error);
