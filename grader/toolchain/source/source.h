/* A C file, decoded and ready to compile. */
#pragma once

#include "base/arena.h"

enum { SOURCE_LIMIT_BYTES = 1024 * 1024 };

typedef struct {
    const char *name; /* as the user gave it; messages carry it */
    Bytes text;       /* UTF-8 with LF line ends, and the user's line numbers */
    /* Why it cannot be compiled at all (empty, binary, too large), or NULL. That is a compile error. */
    const char *refusal;
} Source;

Source source_from_bytes(const char *name, Bytes raw, Arena *arena);
/* "-" is standard input. A missing or unreadable file and a folder are input errors. */
bool source_load(const char *path, Arena *arena, Source *source, Error *error);
/* Line `number`, from 1, without its newline; empty past the end. */
Bytes source_line(const Source *source, int number);
