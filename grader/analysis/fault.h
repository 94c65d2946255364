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
    /* Where it happened, innermost first; then where its block was freed, and where that was allocated. */
    uint64_t frames[FAULT_MOST_FRAMES];
    size_t frame_count;
    size_t freed_from; /* the index of each of those two; frame_count if the report has none */
    size_t allocated_from;
    /* Of a bad access, as far as the report says. */
    const char *verb;     /* "reads", "writes" or "uses" */
    const char *distance; /* such as ", just past its end"; may be empty */
    const char *variable; /* the local or global array */
    const char *bad_index;
    long long access_bytes;
    long long object_bytes; /* of that array, or of the block; -1 if unknown */
    bool is_member_access;  /* through a null pointer */
    bool is_signal;         /* nothing was checked and found wrong: the process just died */
} Fault;

/* `errors` is all that a sanitized program wrote to standard error: untrusted bytes. False if it has no report. */
bool fault_read(Bytes errors, Arena *arena, Fault *fault);
