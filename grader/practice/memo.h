/* Looks through C source for recursion, and for a memo that is only half used. It reads tokens and does not
 * follow macros or pointers, so what it finds may choose a hint but never a verdict. */
#pragma once

#include "base/arena.h"

typedef struct {
    bool recursive;            /* some function calls itself */
    const char *never_written; /* an array whose entries such a function returns, and never stores; or NULL */
    const char *never_read;    /* one that it stores to, and does not look at before it recurses; or NULL */
} MemoUse;

MemoUse memo_find_use(Bytes source, Arena *arena);
