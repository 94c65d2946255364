/* Which of a file's names are ever set, and ever read, as far as its tokens show. */
#pragma once

#include "analysis/edits/outline.h"

typedef struct {
    bool is_written; /* it or a part of it, other than by its declaration */
    bool is_read;
    bool is_indexed;
} NameUse;

/* One for each of outline->declared. A member's name counts for every struct that has it. */
NameUse *name_uses_find(const SourceOutline *outline, Arena *arena);
