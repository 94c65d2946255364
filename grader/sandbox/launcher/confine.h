/* Keeps the calling child to the files of its view. */
#pragma once

#include "sandbox/launcher/run.h"

/* The files under /proc/self that AddressSanitizer reads. */
#define SANITIZER_PROC_FILES "/proc/self/maps", "/proc/self/cmdline", "/proc/self/environ"

/* By the means that the request names, and then enters the run's folder. Does nothing for a plain program. */
bool confine(Run *run);

/* A jail has no /proc, and AddressSanitizer finds its stack there. Copies the child's maps in, once for a run. */
void confine_lend_maps(const Run *run);

/* The parts of confine. Each sets outcome.cannot_confine if this machine lacks the means. */
bool confine_by_namespaces(Run *run);
bool confine_by_landlock(Run *run);
bool landlock_is_present(Key key);
