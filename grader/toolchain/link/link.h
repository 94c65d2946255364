/* From OBJECT_FILE in a build directory to an executable. The object is linked alone, at an address of its own, and
 * then joined to a host. So no name that it defines, such as `read` or `main`, replaces one of the driver's or the C
 * library's, and the driver knows where its variables are. */
#pragma once

#include "toolchain/link/object.h"
#include "toolchain/tools.h"

typedef struct {
    int fd;               /* the executable; -1 if the object is at fault */
    const char **missing; /* the symbols that nothing defines */
    size_t missing_count;
    RunResult run; /* otherwise, the linker's refusal */
} Link;

bool link_program(const BuildDir *dir, const BuildRequest *request, const Object *object, Link *link, Error *error);
