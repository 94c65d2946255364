/* What the link must know about a compiled submission. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

typedef struct {
    const char *name;
    bool is_weak; /* a weak reference, which may stay NULL */
} UndefinedSymbol;

typedef struct {
    UndefinedSymbol *undefined; /* the symbols that it uses and does not define */
    size_t undefined_count;
    const char **defined; /* the global ones, sorted */
    size_t defined_count;
    uint64_t size_bytes; /* of its sections together; UINT64_MAX if it is more */
    bool has_narrow_result;
    bool needs_executable_stack; /* as a pointer to a nested function does */
} Object;

/* False if the file, which is borrowed, is malformed, or has more or longer names than any real program. */
bool object_read(Bytes file, Arena *arena, Object *object);
/* What several objects are once they are linked together. */
Object object_merge(const Object *objects, size_t count, Arena *arena);
bool object_defines(const Object *object, const char *name);
/* Whether it has any way to read standard input, short of assembly. */
bool object_reads_input(const Object *object);
/* Whether it needs any of `names`, which has a space between each two. */
bool object_uses(const Object *object, const char *names);
