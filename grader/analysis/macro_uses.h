/* Writes out the macros that start a statement, so that the variables they declare can be seen in the tokens. */
#pragma once

#include "toolchain/source/source.h"

/* The text of one of the source's files, with the same lines. It knows the macros of that file and of the source's
 * headers, and leaves alone any that is defined twice, mentions itself, is variadic or uses # or ##. */
Bytes macro_uses_expand(const Source *source, size_t file, Arena *arena);
