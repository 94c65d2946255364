/* Edits a compiled submission, an ELF object, so that it can be linked with the driver:
 *  - what it defines gets a prefix, so that a helper called `read` or `main` replaces nothing;
 *  - some of its calls go to the runtime, which the C library's own calls do not;
 *  - its variables move to sections of their own, which come last and which the driver can reset.
 * The object is untrusted, since a source can hold assembly. */
#pragma once

#include "base/arena.h"

typedef struct {
    bool is_sound; /* if not, the object cannot be used and the rest is empty */
    bool has_narrow_result;
    const char **needs; /* the symbols that it uses and does not define, by their own names */
    size_t need_count;
} Object;

/* `fd` is open for reading and writing. Fails only if the file cannot be written. */
bool object_isolate(int fd, bool is_counted, Arena *arena, Object *object, Error *error);
bool object_needs(const Object *object, const char *symbol);
