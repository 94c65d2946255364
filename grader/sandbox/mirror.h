/* Copies parts of the file system to the same paths under another root, by hard links where it can. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char *root;
    const char *const *view; /* what it hides is left out */
    bool is_writable;        /* makes true copies, which belong to the unprivileged user */
    Arena *arena;
    const char **made; /* what was new under the root, parents first */
    size_t made_count;
} Mirror;

/* A file or a whole folder, with every link on the way to it. What is missing, or there already, is skipped. */
bool mirror_path(Mirror *mirror, const char *path, Error *error);
/* The same, and then the loader and the shared libraries that a trusted ELF file needs. */
bool mirror_program(Mirror *mirror, const char *path, Error *error);
/* Where the C library is, and with it most others. */
const char *mirror_library_folder(Arena *arena);
