/* Holds the student's files to the course's rules. A broken rule becomes the build's message, and one of its errors. */
#pragma once

#include "toolchain/build/units.h"

/* For units that did not compile: whether that is only because of the standard. */
bool rules_check_standard(const BuildDir *dir, const BuildRequest *request, const Units *units, Arena *arena,
                          Build *build, Error *error);
/* For units that are ready: the rules on warnings and on banned functions. */
bool rules_check_units(const BuildDir *dir, const BuildRequest *request, const Units *units, Arena *arena, Build *build,
                       Error *error);
