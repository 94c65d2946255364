/* Holds a started run to its limits. */
#pragma once

#include "sandbox/launcher/run.h"

/* Returns when none of the run's processes is left, with run->outcome filled in. */
void watch(Run *run);
