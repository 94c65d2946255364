#include "base/arena.h"

#include "base/spool.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Under AddressSanitizer each allocation gets a block of its own, so that an overrun is seen. */
#ifdef __SANITIZE_ADDRESS__
enum { BLOCK_BYTES = 0, ALIGNMENT = 1 };
#else
enum { BLOCK_BYTES = 16 * 1024, ALIGNMENT = alignof(max_align_t) };
#endif

enum { FIRST_CAPACITY = 4, OUT_OF_MEMORY_STATUS = 3 };

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    size_t used;
    size_t capacity;
    alignas(max_align_t) char data[];
} ArenaBlock;

typedef struct ArenaCleanup {
    struct ArenaCleanup *next;
    void (*run)(void *);
    void *context;
} ArenaCleanup;

void *memory_or_exit(void *memory) {
    if (!memory) {
        fputs("grader: out of memory; try fewer --jobs\n", stderr);
        _exit(OUT_OF_MEMORY_STATUS);
    }
    return memory;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > (size_t)-1 / 2)
        return memory_or_exit(NULL);
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    ArenaBlock *block = arena->blocks;
    if (!block || block->capacity - block->used < bytes) {
        bool is_large = bytes >= BLOCK_BYTES / 4 + 1;
        size_t capacity = is_large ? bytes : BLOCK_BYTES;
        /* A large block goes behind the first, whose free room stays in use. */
        ArenaBlock **link = is_large && block ? &block->next : &arena->blocks;
        block = memory_or_exit(calloc(1, sizeof *block + capacity));
        block->capacity = capacity;
        block->next = *link;
        *link = block;
    }
    block->used += bytes;
    return block->data + block->used - bytes;
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t size) {
    if (count == 0)
        return arena_alloc(arena, FIRST_CAPACITY, size);
    bool is_full = count >= FIRST_CAPACITY && (count & (count - 1)) == 0;
    if (is_full)
        return memcpy(arena_alloc(arena, count * 2, size), items, count * size);
    memset((char *)items + count * size, 0, size);
    return items;
}

char *arena_copy(Arena *arena, const void *data, size_t size) {
    char *copy = arena_alloc(arena, size + 1, 1);
    return size ? memcpy(copy, data, size) : copy;
}

char *arena_strdup(Arena *arena, const char *text) { return text ? arena_copy(arena, text, strlen(text)) : NULL; }

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    size_t size = length < 0 ? 1 : (size_t)length + 1;
    char *text = arena_alloc(arena, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void arena_adopt(Arena *arena, Arena *donor) {
    ArenaBlock **end = &donor->blocks;
    while (*end)
        end = &(*end)->next;
    *end = arena->blocks;
    arena->blocks = donor->blocks;
    ArenaCleanup **last = &donor->cleanups;
    while (*last)
        last = &(*last)->next;
    *last = arena->cleanups;
    arena->cleanups = donor->cleanups;
    *donor = (Arena){0};
}

void arena_defer(Arena *arena, void (*cleanup)(void *), void *context) {
    ArenaCleanup *deferred = ARENA_NEW(arena, ArenaCleanup, 1);
    *deferred = (ArenaCleanup){arena->cleanups, cleanup, context};
    arena->cleanups = deferred;
}

void arena_free(Arena *arena) {
    for (; arena->cleanups; arena->cleanups = arena->cleanups->next)
        arena->cleanups->run(arena->cleanups->context);
    while (arena->blocks) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
}

Bytes bytes_of(const char *text) { return (Bytes){text, strlen(text)}; }

Bytes bytes_copy(Arena *arena, Bytes bytes) {
    return spool_share(bytes, arena) ? bytes : (Bytes){arena_copy(arena, bytes.data, bytes.size), bytes.size};
}

bool bytes_equal(Bytes left, Bytes right) {
    if (left.size != right.size || left.size <= PIECE_BYTES)
        return left.size == right.size && (left.size == 0 || memcmp(left.data, right.data, left.size) == 0);
    for (Bytes mine = {0}, other = {0}; spool_next_piece(left, &mine) && spool_next_piece(right, &other);)
        if (memcmp(mine.data, other.data, mine.size) != 0)
            return false;
    return true;
}
