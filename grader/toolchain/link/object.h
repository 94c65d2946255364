/* What the link must know about a compiled submission. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char *name;
    bool is_weak; /* a weak reference, which may stay NULL */
} UndefinedSymbol;

typedef struct {
    UndefinedSymbol *undefined; /* the symbols that it uses and does not define */
    size_t undefined_count;
    bool has_huge_data; /* more than ordinary code can reach */
    bool has_narrow_result;
    bool needs_executable_stack; /* as a pointer to a nested function does */
} Object;

/* False if the file is malformed, or has more or longer names than any real program. */
bool object_read(Bytes file, Arena *arena, Object *object);
/* Whether it needs any of `names`, which has a space between each two. */
bool object_uses(const Object *object, const char *names);
