/* A host is a finished executable that lacks only the submission: the driver, a flavor, and parts of the C library.
 * Linking those takes longer than compiling a solution, so it is done once and cached, and each submission is then
 * linked alone, against the host's addresses (link.h). No byte of a submission is in a host. */
#pragma once

#include "base/elf.h"
#include "toolchain/toolchain.h"

typedef struct Host {
    Elf elf;
    const char **imports; /* sorted */
    size_t import_count;
    Bytes addresses; /* of each import */
} Host;

/* The host with imports_default, which lives as long as the toolchain. */
bool host_default(Toolchain *toolchain, Flavor flavor, const Host **host, Error *error);
/* One with `more` imports as well. If the library lacks some of them, `*host` is NULL and `run` has the linker's
 * output. */
bool host_with(Toolchain *toolchain, Flavor flavor, const char *more, Arena *arena, const Host **host, RunResult *run,
               Error *error);
/* 0 if it is not imported. */
uint64_t host_address(const Host *host, const char *name);
