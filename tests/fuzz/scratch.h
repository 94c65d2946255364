/* Files for one test. Failing to make them ends the process. */
#pragma once

#include "base/arena.h"

/* A new folder, removed when `arena` is freed. */
const char *scratch_folder(Arena *arena);
/* Makes the folders in `name` too. */
void scratch_write(const char *folder, const char *name, Bytes contents);
