/* Resource limits that the grader inherited. They cannot be raised, and a run that they may have ended proves
 * nothing. Each is named as in "stack (ulimit -Hs)". */
#pragma once

#include "sandbox/pool.h"

bool inherited_is_below(int resource, int64_t wanted);
/* The address space that a program gets on this machine, and what the inherited limits leave of it. */
int64_t machine_address_bytes(void);
int64_t inherited_address_bytes(void);
/* The first limit on memory that is lower than a program's own, or NULL. */
const char *inherited_memory_limit(void);

/* Only a tool sees that a child of its own was killed or could not start. A source can make it say so too. */
bool tool_blames_machine(const RunResult *result);
/* The limit that may have decided how a run ended, or NULL. */
const char *inherited_limit_behind(const LaunchJob *job, const LaunchResult *outcome, const RunResult *result);
