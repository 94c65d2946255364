/* Says in plain words why a file did not build, and the way out. */
#pragma once

#include "toolchain/link.h"

/* The compiler refused the source; `build` holds its messages. */
const char *slip_in_source(const Source *source, const Build *build, Arena *arena);
/* The source compiles, but defines nothing to call. */
const char *slip_in_entry(const BuildRequest *request, Arena *arena);
/* The linker refused the object. Adds a message to `build` for each name that is used but never defined. */
const char *slip_in_link(const Source *source, const Link *link, Arena *arena, Build *build);
/* As in "`bool canJump(int *nums, int numsSize)`". */
const char *quoted_signature(const Signature *signature, Arena *arena);
