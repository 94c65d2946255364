/* The linker is run directly, which saves two processes a build. The compiler is asked once for the arguments that
 * it would pass, and the answer is cached. */
#pragma once

#include "toolchain/tools.h"

/* The recipe lives as long as the toolchain. */
bool recipe_for(const Workshop *workshop, Flavor flavor, const Recipe **recipe, Error *error);
