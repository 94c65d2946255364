/* From the objects in a build directory to an executable. They are linked alone, at an address of their own, and then
 * joined to a host. So no name that they define, such as `read` or `main`, replaces one of the driver's or the C
 * library's, and the driver knows where their variables are. */
#pragma once

#include "toolchain/link/object.h"
#include "toolchain/tools.h"

typedef struct {
    int fd;               /* the executable; -1 if the object is at fault */
    const char **missing; /* the symbols that nothing defines */
    size_t missing_count;
    RunResult run; /* otherwise, the linker's refusal */
} Link;

/* `object` is what the `files`, with a space between each two, are together. Of a name that several of them define,
 * the first counts. */
bool link_program(const BuildDir *dir, const BuildRequest *request, const char *files, const Object *object, Link *link,
                  Error *error);
