/* Everything between fork and exec, with confine.c. The child shares the launcher's memory until then, so it
 * allocates nothing, and reports a failure by writing it into the Run. */
#pragma once

#include "sandbox/launcher/run.h"

/* Returns once the child is running its program. For a tool, `lifeline` is a descriptor whose closing makes the
 * kernel kill the whole process group, even if the launcher itself was killed. */
bool child_start(Run *run, int *lifeline);
