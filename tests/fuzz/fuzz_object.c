/* A compiled submission, which assembly in the source can shape at will. */
#include "targets.h"

#include "base/file.h"
#include "toolchain/object.h"

#include <sys/mman.h>

const char *fuzz_object(Bytes data, Arena *arena) {
    SCOPED_FD fd = memfd_create("object", MFD_CLOEXEC);
    Object object;
    Error error;
    if (fd < 0 || !fd_write_all(fd, data.data, data.size))
        return "cannot make a memory file";
    if (!object_isolate(fd, data.size % 2, arena, &object, &error))
        return arena_printf(arena, "the grader was blamed for a bad object: %s", error.message);
    if (!object.is_sound && object.need_count > 0)
        return "an unsound object has symbols";
    for (size_t i = 0; i < object.need_count; i++)
        if (!object_needs(&object, object.needs[i]))
            return "a symbol that is listed is not found";
    return NULL;
}
