/* Programs as sealed memory files, which run even where the disk allows none. The caller closes `*fd`. */
#pragma once

#include "toolchain/link/host.h"

#include <sys/types.h>

/* The host with the segments of a linked submission added, and with its sections, which hold its debugging
 * information. `*fd` is -1 if the submission is not laid out as the linker was told. */
bool executable_join(const Host *host, Bytes submission, bool needs_executable_stack, int *fd, Error *error);
/* From the first `size` bytes of `file`. */
bool executable_from_file(int file, off_t size, int *fd, Error *error);
