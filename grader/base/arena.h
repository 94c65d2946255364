/* Memory that is freed at once. A zeroed Arena is empty and ready; one thread uses it at a time.
 * Allocation never returns NULL: without memory the process ends with the grader's own failure status. */
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef struct {
    struct ArenaBlock *blocks;
    struct ArenaCleanup *cleanups;
} Arena;

/* Borrowed bytes, which may hold NULs. Those made in an arena are followed by a NUL. */
typedef struct {
    const char *data;
    size_t size;
} Bytes;

/* `SCOPED_ARENA scratch = {0};` is freed at the end of its scope. */
#define SCOPED_ARENA __attribute__((cleanup(arena_free))) Arena
#define ARENA_NEW(arena, type, count) ((type *)arena_alloc(arena, count, sizeof(type)))
/* Appends a zeroed element to an array that only this macro has grown, and gives its address. */
#define ARENA_PUSH(arena, items, count)                                                                                \
    ((items) = arena_grow(arena, items, count, sizeof *(items)), &(items)[(count)++])

/* Zeroed, and aligned for any type. */
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void *arena_grow(Arena *arena, void *items, size_t count, size_t size) __attribute__((returns_nonnull));
/* Copies `size` bytes and adds a NUL. */
char *arena_copy(Arena *arena, const void *data, size_t size) __attribute__((returns_nonnull));
/* NULL stays NULL. */
char *arena_strdup(Arena *arena, const char *text);
char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2) __attribute__((returns_nonnull));
/* Moves all that `donor` holds into `arena`; pointers stay valid. */
void arena_adopt(Arena *arena, Arena *donor);
/* Has arena_free call cleanup(context) first; the latest is called first. */
void arena_defer(Arena *arena, void (*cleanup)(void *), void *context);
void arena_free(Arena *arena);

/* Passes `memory` through, and ends the process if it is NULL. */
void *memory_or_exit(void *memory) __attribute__((returns_nonnull));

Bytes bytes_of(const char *text);
/* Spooled bytes are shared instead, so a copy too is only to be read. */
Bytes bytes_copy(Arena *arena, Bytes bytes);
bool bytes_equal(Bytes left, Bytes right);
