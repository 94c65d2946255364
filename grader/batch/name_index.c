#include "batch/name_index.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void name_index_add(NameIndex *index, const char *name, size_t holder, Arena *arena) {
    if (name && *name)
        *ARENA_PUSH(arena, index->entries, index->count) = (NameEntry){name, holder};
}

static int compare_name_entries(const void *left_entry, const void *right_entry) {
    const NameEntry *left = left_entry;
    const NameEntry *right = right_entry;
    int order = strcmp(left->name, right->name);
    return order ? order : (left->holder > right->holder) - (left->holder < right->holder);
}

void name_index_sort(NameIndex *index) {
    if (index->count > 0)
        qsort(index->entries, index->count, sizeof(NameEntry), compare_name_entries);
}

static size_t count_before(NameIndex index, NameEntry key) {
    size_t low = 0;
    for (size_t high = index.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (compare_name_entries(&index.entries[middle], &key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

NameIndex name_index_find(NameIndex index, const char *name) {
    if (!name || index.count == 0)
        return (NameIndex){0};
    size_t first = count_before(index, (NameEntry){name, 0});
    return (NameIndex){index.entries + first, count_before(index, (NameEntry){name, SIZE_MAX}) - first};
}

size_t name_index_only_holder(NameIndex found) {
    return found.count > 0 && found.entries[0].holder == found.entries[found.count - 1].holder ? found.entries[0].holder
                                                                                               : SIZE_MAX;
}
