/* What a submission can take from its host (host.h). Lists of names have a space between each two. */
#pragma once

#include "toolchain/toolchain.h"

/* What nearly every program of a flavor makes do with. Any other symbol costs a host of its own. */
const char *imports_default(Flavor flavor, Arena *arena);
/* The host's symbol that stands for one that the object needs: its own name, or a function of the runtime.
 * NULL if it is not the C library's to give. */
const char *import_for(const char *symbol, const BuildRequest *request, Arena *arena);
