/* A file may use, for its own things, names that the prelude declares: a global `y1`, a typedef `bool`. The compiler
 * says which, and the prelude then leaves just those alone. */
#pragma once

#include "toolchain/compile.h"

/* `compilation` is that of the unit with no shim, by `action`. Unless it is clean, this looks for a prelude that suits
 * the unit, and leaves the unit and the compilation as they are with that; or else with the errors that are most the
 * file's own. */
bool settle_prelude(const BuildDir *dir, const BuildRequest *request, const char *action, Unit *unit,
                    Compilation *compilation, Error *error);
