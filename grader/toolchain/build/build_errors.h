/* Says in plain words why a file did not build, and the way out. */
#pragma once

#include "toolchain/link/link.h"

/* The compiler refused the source; `build` holds its messages. */
const char *explain_compile_error(const Source *source, const Build *build, Arena *arena);
/* The source compiles, but defines nothing to call. */
const char *explain_missing_entry(const BuildRequest *request, Arena *arena);
/* The linker refused the object. Adds a message to `build` for each name that is used but never defined. */
const char *explain_link_error(const Source *source, const Link *link, Arena *arena, Build *build);
/* As in "`bool canJump(int *nums, int numsSize)`". */
const char *quoted_signature(const Signature *signature, Arena *arena);
