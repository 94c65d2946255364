/* A progress bar with an estimate. */
#pragma once

#include "base/buffer.h"

typedef struct {
    size_t total;
    size_t done;
    size_t reused; /* of those done; they took no time, so they say nothing about the rest */
    double elapsed_ms;
} BatchProgress;

/* One line of under 80 columns, without a newline. */
void progress_to_text(BatchProgress progress, Buffer *out);
