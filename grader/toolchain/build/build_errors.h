/* Says in plain words why a file did not build, and the way out. */
#pragma once

#include "toolchain/build/units.h"
#include "toolchain/link/link.h"

/* The compiler refused the source; `build` holds its messages. */
const char *explain_compile_error(const Source *source, const Build *build, Arena *arena);
/* `limit` is as from tool_limit_passed. */
const char *explain_limit(const char *limit, Arena *arena);
/* The source compiles, but defines nothing to call. Adds a message to `build` for a function that does not fit. */
const char *explain_missing_entry(const BuildRequest *request, const Units *units, Arena *arena, Build *build);
/* Two units define one name; NULL if none do. */
const char *explain_duplicate(const Source *source, const Units *units, Arena *arena, Build *build);
/* The linker refused the object. Adds a message to `build` for each name that is used but never defined. */
const char *explain_link_error(const Source *source, const Link *link, Arena *arena, Build *build);
/* "line 3", "line 3 of add.c", or without a line the file alone. */
const char *place_in_words(const Source *source, SourcePlace place, Arena *arena);
/* As in "`int largest(int *nums, int numsSize)`". */
const char *quoted_signature(const Signature *signature, Arena *arena);
