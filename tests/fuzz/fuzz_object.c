/* A compiled or linked submission, which assembly in the source can shape at will. */
#include "targets.h"

#include "base/file.h"
#include "toolchain/link/executable.h"
#include "toolchain/link/object.h"

#include <string.h>

static const char *check_joining(Bytes data, Arena *arena) {
    Elf64_Phdr spare[] = {{.p_type = PT_NOTE}, {.p_type = PT_NOTE}};
    Host host = {.elf = {.file = bytes_of("host"), .header = {.e_phnum = COUNT_OF(spare)}, .segments = spare}};
    SCOPED_FD program = -1;
    Error error;
    return executable_join(&host, data, false, &program, &error)
               ? NULL
               : arena_printf(arena, "the grader was blamed for a bad program: %s", error.message);
}

const char *fuzz_object(Bytes data, Arena *arena) {
    Object object;
    bool is_sound = object_read(data, arena, &object);
    for (size_t i = 0; is_sound && i < object.undefined_count; i++) {
        const char *name = object.undefined[i].name;
        if (!memmem(data.data, data.size, name, strlen(name) + 1))
            return "a symbol's name is not in the file";
    }
    return check_joining(data, arena);
}
