/* Reads the report of AddressSanitizer or UBSan, and puts it in plain words. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

enum { FAULT_MOST_FRAMES = 48 };

typedef struct {
    const char *kind;
    const char *message;
    int line;    /* if the report gives one; else see the frames */
    size_t file; /* of the line, for source_file */
    /* Where it happened, innermost first, and after those where the memory came from. */
    uint64_t frames[FAULT_MOST_FRAMES];
    size_t frame_count;
    bool is_signal; /* nothing was checked and found wrong: the process just died */
} Fault;

/* `errors` is all that a sanitized program wrote to standard error: untrusted bytes. False if it has no report. */
bool fault_read(Bytes errors, Arena *arena, Fault *fault);
