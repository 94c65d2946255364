/* Decides the calls that the filter passes to the launcher, however they were heard. */
#pragma once

#include "sandbox/launcher/run.h"

#include <linux/seccomp.h>

/* True if `caller` may go on with the call. Otherwise the call must fail with `refusal`, and the run may have been
 * stopped. A program has one thread and shares no memory, so its arguments cannot change after they are read.
 * A tool's can, but for a tool the supervisor only hides what Landlock refuses anyway. */
bool supervisor_allows(Run *run, pid_t caller, const struct seccomp_data *call, int *refusal);
