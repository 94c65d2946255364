/* What a run's processes are using just now, from /proc. */
#pragma once

#include "sandbox/launcher/run.h"

typedef struct {
    double cpu_ms;
    double system_ms;   /* the part of it in the kernel */
    int64_t memory_kib; /* resident pages and page tables */
    int64_t stack_kib;
    int processes;
    bool is_busy;    /* one of them is running, or waiting for a core, a disk or the launcher */
    bool is_stopped; /* by a signal */
} Usage;

Usage usage_sample(const Run *run);
int64_t usage_mapped_bytes(const Run *run);
