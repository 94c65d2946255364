/* From OBJECT_FILE in a workshop to an executable. */
#pragma once

#include "toolchain/tools.h"

#include <sys/types.h>

/* On success `*fd` is the executable. If the object is at fault it is -1, and `run` has the linker's words. */
bool link_program(const Workshop *workshop, const BuildRequest *request, int *fd, RunResult *run, Error *error);
/* A sealed memory file with the first `size` bytes of `file`, which runs even where the disk allows no programs. */
bool executable_from_file(int file, off_t size, int *fd, Error *error);
