/* Finding who goes by a name, in logarithmic time. A zeroed NameIndex is empty. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char *name;
    size_t holder; /* an index into the caller's list */
} NameEntry;

typedef struct {
    NameEntry *entries;
    size_t count;
} NameIndex;

/* NULL and the empty name are left out. */
void name_index_add(NameIndex *index, const char *name, size_t holder, Arena *arena);
/* Call it after the last addition. */
void name_index_sort(NameIndex *index);
/* The entries of that name, by holder. `name` may be NULL. */
NameIndex name_index_find(NameIndex index, const char *name);
/* The holder of all the entries, or SIZE_MAX if they have none or several. */
size_t name_index_only_holder(NameIndex found);
