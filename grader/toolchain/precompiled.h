/* The prelude's headers, precompiled by gcc and kept in the cache. Reading them as text would add two thirds to a short
 * compile. The result is the same either way, so nothing here can fail. */
#pragma once

#include "toolchain/tools.h"

/* The path of the precompiled HEADERS_FILE for `compiler`, a command with its flags; NULL if there is none. */
const char *precompiled_headers(Toolchain *toolchain, Command compiler, Arena *arena);
