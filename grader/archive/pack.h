/* Making a zip. A small shipped program does it, so that the grader never loads libarchive. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char *name; /* UTF-8, with / between folders */
    Bytes contents;
} PackedFile;

bool pack_zip(const PackedFile *files, size_t count, Arena *arena, Bytes *zip, Error *error);
