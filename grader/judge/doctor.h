/* What this machine supports, found by building small programs and letting them run into each guard. */
#pragma once

#include "sandbox/sandbox.h"

typedef enum {
    HEALTH_OK,
    HEALTH_LIMITED, /* judging works, with less than it could have */
    HEALTH_FAILED,
} Health;

typedef struct {
    const char *name;
    Health health;
    const char *detail; /* what was seen */
    const char *advice; /* how to mend it, or NULL */
} Observation;

typedef struct {
    Observation *observations; /* those that depend on a failed one are left out */
    size_t count;
    bool is_ready; /* none failed */
    /* Short names, or NULL where it did not get far enough to tell. */
    const char *compiler;
    const char *confinement;
    const char *listening;
    int landlock_abi;
} DoctorReport;

/* Whatever goes wrong is an observation. */
DoctorReport doctor_run(SandboxOptions options, Arena *arena);
