/* A unit as the compiler sees it: with its macros expanded, and without what #if leaves out. */
#pragma once

#include "toolchain/compile.h"

typedef struct {
    /* What each of the source's files gives to the unit, on its own lines; #define lines are kept. */
    Bytes files[SOURCE_MOST_FILES];
    Bytes all; /* those together */
} Expansion;

/* `flags` may be empty. If the preprocessor refuses, or gives too much, the unit's own file stands as it was written.
 */
bool expand_unit(const BuildDir *dir, const BuildRequest *request, const Unit *unit, const char *flags,
                 Expansion *expansion, Error *error);
/* From the preprocessor's output. */
void expansion_read(Bytes output, const Source *source, size_t unit_file, Arena *arena, Expansion *expansion);
