/* From addresses in a FLAVOR_SANITIZED program to the user's lines. */
#pragma once

#include "toolchain/toolchain.h"

/* Sets each of `places`, to line 0 for an address outside the user's files, and on a machine without addr2line. */
bool program_lines(const Program *program, const uint64_t *addresses, size_t count, SourcePlace *places, Error *error);
