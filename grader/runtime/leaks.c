/* The course's rule on leaks, for the sanitized flavor. LeakSanitizer itself needs ptrace and a thread, which the
 * sandbox refuses, so this does its job on the blocks that heap.c tracks: a block is leaked if the submission allocated
 * it and, when the call is over, no pointer leads to it from a variable, an argument or the result. */
#include "runtime/driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { TRACED_FRAMES = 4 };

typedef struct {
    const char *start;
    size_t size;
    uintptr_t caller; /* the submission's call that allocated it; 0 for an argument */
    bool is_reached;
} Block;

typedef struct {
    Block *blocks; /* by address */
    size_t count;
    Block **pending; /* reached, and still to be searched */
    size_t pending_count;
} Marking;

size_t __asan_get_alloc_stack(void *block, void **frames, size_t most, int *thread);

static uintptr_t caller_of(void *block) {
    void *frames[TRACED_FRAMES];
    int thread;
    size_t count = __asan_get_alloc_stack(block, frames, TRACED_FRAMES, &thread);
    for (size_t i = 0; i < count; i++)
        if ((uintptr_t)frames[i] >= SUBMISSION_ADDRESS && (char *)frames[i] < SUBMISSION->data.start)
            return (uintptr_t)frames[i];
    return 0;
}

static int by_address(const void *left, const void *right) {
    uintptr_t left_start = (uintptr_t)((const Block *)left)->start,
              right_start = (uintptr_t)((const Block *)right)->start;
    return (left_start > right_start) - (left_start < right_start);
}

/* A pointer into a block, or just past it, keeps it too. */
static int by_containment(const void *pointer, const void *element) {
    const Block *block = element;
    uintptr_t address = *(const uintptr_t *)pointer, start = (uintptr_t)block->start;
    return (address > start + block->size) - (address < start);
}

static void reach(Marking *marking, uintptr_t address) {
    Block *block = bsearch(&address, marking->blocks, marking->count, sizeof *block, by_containment);
    if (block && !block->is_reached) {
        block->is_reached = true;
        marking->pending[marking->pending_count++] = block;
    }
}

static void search(Marking *marking, const char *start, size_t size) {
    uintptr_t lowest = (uintptr_t)marking->blocks->start;
    for (size_t at = -(uintptr_t)start % sizeof(void *); at + sizeof(void *) <= size; at += sizeof(void *))
        if (*(const uintptr_t *)(start + at) >= lowest)
            reach(marking, *(const uintptr_t *)(start + at));
}

/* Gives whether any block is still unreached. */
static bool follow(Marking *marking) {
    while (marking->pending_count > 0) {
        const Block *block = marking->pending[--marking->pending_count];
        search(marking, block->start, block->size);
    }
    for (size_t i = 0; i < marking->count; i++)
        if (!marking->blocks[i].is_reached)
            return true;
    return false;
}

/* Static data may be huge, so it is searched last, and only if need be. */
static bool has_unreached(Marking *marking) {
    for (size_t i = 0; i < marking->count; i++)
        if (!marking->blocks[i].caller)
            reach(marking, (uintptr_t)marking->blocks[i].start);
    for (size_t i = 0; i < RESULT_POINTERS; i++)
        reach(marking, (uintptr_t)grader_result_pointers[i]);
    reach(marking, (uintptr_t)stdin->_IO_buf_base);
    reach(marking, (uintptr_t)stdout->_IO_buf_base);
    if (!follow(marking))
        return false;
    search(marking, SUBMISSION->data.start, (size_t)(SUBMISSION->data.end - SUBMISSION->data.start));
    search(marking, SUBMISSION->bss.start, (size_t)(SUBMISSION->bss.end - SUBMISSION->bss.start));
    return follow(marking);
}

/* In AddressSanitizer's form, for the earliest place in the code that leaked. */
static _Noreturn void report(const Marking *marking) {
    uintptr_t first = UINTPTR_MAX;
    for (const Block *block = marking->blocks; block < marking->blocks + marking->count; block++)
        first = !block->is_reached && block->caller < first ? block->caller : first;
    dprintf(STDERR_FILENO, "\n==0==ERROR: AddressSanitizer: memory-leak\n    #0 %#lx\n", first);
    _exit(EXIT_FAILURE);
}

void grader_leaks_check(void) {
    size_t slot_count;
    void *const *slots = grader_heap_slots(&slot_count);
    Marking marking = {.blocks = calloc(slot_count + 1, sizeof(Block)),
                       .pending = calloc(slot_count + 1, sizeof(Block *))};
    if (!marking.blocks || !marking.pending)
        grader_fail("has no memory to look for leaks");
    for (size_t i = 0; i < slot_count; i++)
        if (slots[i])
            marking.blocks[marking.count++] = (Block){slots[i], grader_heap_size(slots[i]), caller_of(slots[i]), false};
    qsort(marking.blocks, marking.count, sizeof(Block), by_address);
    if (marking.count > 0 && has_unreached(&marking))
        report(&marking);
    free(marking.blocks);
    free(marking.pending);
}
