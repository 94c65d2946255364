/* What the link must know about a compiled submission. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char *name;
    bool is_optional; /* a weak reference, which may stay NULL */
} Need;

typedef struct {
    Need *needs; /* the symbols that it uses and does not define */
    size_t need_count;
    bool has_huge_data; /* more than ordinary code can reach */
    bool has_narrow_result;
    bool runs_code_on_stack; /* as a pointer to a nested function does */
} Object;

/* False if the file is malformed, or has more or longer names than any real program. */
bool object_read(Bytes file, Arena *arena, Object *object);
/* Whether it needs any of `names`, which has a space between each two. */
bool object_needs(const Object *object, const char *names);
