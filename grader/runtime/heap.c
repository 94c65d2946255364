/* The submission's calls of the allocator. In a batch, its live blocks are kept in a hash set, so that a leak in
 * each of thousands of calls does not add up. */
#include "runtime/driver.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A fresh process gets zeroed memory. Small blocks, which are the ones reused in a batch, are made to match. */
enum { FIRST_CAPACITY = 64, ZEROED_BYTES = 4096 };

/* Under AddressSanitizer they are not, in a fresh process either, which shows a read of what was never set. */
void __asan_init(void) __attribute__((weak));

static struct {
    bool is_tracking;
    bool is_poisoned;
    void **slots; /* open addressing; the capacity is a power of two */
    size_t capacity;
    size_t count;
} live;

static size_t home_of(const void *block) {
    return (size_t)(((uintptr_t)block * 0x9e3779b97f4a7c15U) >> 32) & (live.capacity - 1);
}

/* Where `block` is, or else the free slot where it belongs. */
static size_t slot_of(const void *block) {
    size_t slot = home_of(block);
    while (live.slots[slot] && live.slots[slot] != block)
        slot = (slot + 1) & (live.capacity - 1);
    return slot;
}

static void grow(void) {
    void **old = live.slots;
    size_t old_capacity = live.capacity;
    live.capacity = old_capacity ? 2 * old_capacity : FIRST_CAPACITY;
    live.slots = calloc(live.capacity, sizeof *live.slots);
    if (!live.slots)
        grader_fail("has no memory to track allocations");
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i])
            live.slots[slot_of(old[i])] = old[i];
    free(old);
}

static void *remember(void *block) {
    if (!live.is_tracking || !block)
        return block;
    if (2 * live.count >= live.capacity)
        grow();
    live.slots[slot_of(block)] = block;
    live.count++;
    return block;
}

static void forget(const void *block) {
    if (live.count == 0 || !block)
        return;
    size_t slot = slot_of(block);
    if (!live.slots[slot])
        return;
    live.slots[slot] = NULL;
    live.count--;
    /* The entries after the gap are placed again, so that none is cut off from its home. */
    while (live.slots[slot = (slot + 1) & (live.capacity - 1)]) {
        void *moved = live.slots[slot];
        live.slots[slot] = NULL;
        live.slots[slot_of(moved)] = moved;
    }
}

void grader_heap_track(void) { live.is_tracking = true; }

void grader_heap_poison(void) { live.is_poisoned = true; }

size_t grader_heap_size(void *block) {
    return live.count > 0 && block && live.slots[slot_of(block)] ? malloc_usable_size(block) : 0;
}

void *const *grader_heap_slots(size_t *count) {
    *count = live.capacity;
    return live.slots;
}

void grader_heap_release(void) {
    for (size_t i = 0; i < live.capacity; i++) {
        if (live.slots[i])
            free(live.slots[i]);
        live.slots[i] = NULL;
    }
    live.count = 0;
    if (live.capacity > FIRST_CAPACITY) {
        free(live.slots);
        live.slots = NULL;
        live.capacity = 0;
    }
}

void *grader_malloc(size_t size) {
    int *block = live.is_tracking && size <= ZEROED_BYTES && !__asan_init ? calloc(1, size) : malloc(size);
    for (size_t i = 0; live.is_poisoned && block && i < size / sizeof *block && i < ZEROED_BYTES; i++)
        block[i] = 1;
    grader_nodes_mark_new(block, size);
    return remember(block);
}

void *grader_calloc(size_t count, size_t size) { return remember(calloc(count, size)); }

void *grader_realloc(void *block, size_t size) {
    forget(block);
    return remember(realloc(block, size));
}

void *grader_reallocarray(void *block, size_t count, size_t size) {
    forget(block);
    return remember(reallocarray(block, count, size));
}

void *grader_aligned_alloc(size_t alignment, size_t size) { return remember(aligned_alloc(alignment, size)); }

int grader_posix_memalign(void **block, size_t alignment, size_t size) {
    int status = posix_memalign(block, alignment, size);
    remember(status == 0 ? *block : NULL);
    return status;
}

char *grader_strdup(const char *text) { return remember(strdup(text)); }

char *grader_strndup(const char *text, size_t most) { return remember(strndup(text, most)); }

void grader_free(void *block) {
    forget(block);
    if (!grader_nodes_keep_freed(block))
        free(block);
}

/* These two may reallocate a block of the submission's. */
ssize_t grader_getdelim(char **line, size_t *capacity, int delimiter, FILE *stream) {
    forget(*line);
    ssize_t length = getdelim(line, capacity, delimiter, stream);
    remember(*line);
    return length;
}

ssize_t grader_getline(char **line, size_t *capacity, FILE *stream) {
    return grader_getdelim(line, capacity, '\n', stream);
}
