/* What the compiler reads before a source: the headers that LeetCode would include for it. */
#pragma once

#include "base/arena.h"

/* In the order in which they are tried. */
typedef enum {
    PRELUDE_NEEDED,       /* the headers that the source seems to use without including them; the quickest to compile */
    PRELUDE_ALL,          /* but for <stdbool.h>, if the source seems to have a bool of its own */
    PRELUDE_ALL_AND_BOOL, /* since that may be under an #if that is false */
    PRELUDE_NONE,         /* for a source whose own names clash with the headers' */
    PRELUDE_COUNT,
} Prelude;

const char *prelude_text(Bytes source, Prelude prelude, Arena *arena);
