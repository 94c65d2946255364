/* The seccomp filter, which the launcher loads on itself and its children inherit. */
#pragma once

#include "sandbox/launcher/run.h"

#include <linux/filter.h>

typedef struct {
    const struct sock_filter *steps;
    size_t length;
} CompiledFilter;

/* Made from policy.c by programs/compile_filters. */
extern const CompiledFilter COMPILED_FILTERS[PROFILE_COUNT];

/* Sets `listening` and `notifications` to the best that this machine has. Fails with errno set. */
bool filter_load(Launcher *launcher, Confinement confinement);
