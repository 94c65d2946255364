/* What this machine offers. */
#pragma once

#include <stdint.h>

/* The cores that affinity and the CPU quota allow; at least 1. */
int machine_cores(void);
/* How many programs of `memory_kib` each can run at once, given the cores and the memory; at least 1. */
int machine_jobs(int64_t memory_kib);
/* A clock that never steps back. */
double machine_now_ms(void);
