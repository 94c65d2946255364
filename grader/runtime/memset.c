/* Many solutions start by setting a table for the largest input with memset, which would take nearly all the time of a
 * batch of small ones. So in a batch the table's whole pages are replaced by private mappings of a fill block that
 * holds the byte, and the kernel copies only those that are written. They read as memset would have left them, to the
 * program and to system calls alike. A test in its own process pays for a real memset, in time and in memory. */
#include "runtime/driver.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#ifndef MADV_POPULATE_WRITE
#define MADV_POPULATE_WRITE 23
#endif

/* A program that clears again and again within a call probably uses its table, and copying pages is slow. */
enum { LEAST_BYTES = 512 * 1024, MOST_MAPPED_A_CALL = 8, POPULATED_BYTES = 256 * 1024 };

static struct {
    const char *stack_top; /* NULL outside a batch */
    size_t block_bytes;
    int bytes[MOST_FILL_BLOCKS];
    int block_count;
    int mapped_count;
    SectionRange mapped_bss;  /* covers all that was mapped there in this call */
    SectionRange checked_bss; /* the latest range that AddressSanitizer found addressable */
    const void *populated;    /* the table that was set last, whose pages are there already */
} fill;

void *__asan_region_is_poisoned(void *start, size_t size) __attribute__((weak));

void grader_memset_start_batch(char **arguments) {
    fill.stack_top = (const char *)arguments;
    if (!*arguments)
        return;
    fill.block_bytes = strtoul(*arguments++, NULL, 10);
    for (; *arguments && fill.block_count < MOST_FILL_BLOCKS; arguments++)
        fill.bytes[fill.block_count++] = (int)strtol(*arguments, NULL, 10);
    if (lseek(STDIN_FILENO, fill.block_count * (off_t)fill.block_bytes, SEEK_SET) < 0)
        grader_fail("cannot find its input");
}

static bool lies_within(const char *start, size_t size, const char *first, const char *end) {
    return start >= first && start <= end && size <= (size_t)(end - start);
}

static bool is_in_bss(const char *start, size_t size) {
    return lies_within(start, size, SUBMISSION->bss.start, SUBMISSION->bss.end);
}

/* A mapping would hide the fault of a memset outside the program's own memory. AddressSanitizer's check reads an eighth
 * as many bytes, so it is not repeated for static data, where its answer cannot change. */
static bool is_own_memory(char *start, size_t size) {
    if (grader_heap_size(start) >= size || lies_within(start, size, fill.checked_bss.start, fill.checked_bss.end))
        return true;
    if ((!is_in_bss(start, size) && !lies_within(start, size, __builtin_frame_address(0), fill.stack_top)) ||
        (__asan_region_is_poisoned && __asan_region_is_poisoned(start, size)))
        return false;
    if (is_in_bss(start, size))
        fill.checked_bss = (SectionRange){start, start + size};
    return true;
}

static bool map_zeros(char *start, size_t size) {
    return mmap(start, size, PROT_READ | PROT_WRITE, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == start;
}

/* Without a fill block for the byte, the batch ends, and the grader starts it again at this call with one. */
static bool map_fill_blocks(char *start, size_t size, unsigned char byte) {
    int block = 0;
    while (block < fill.block_count && fill.bytes[block] != byte)
        block++;
    if (block == MOST_FILL_BLOCKS)
        return false;
    if (block == fill.block_count) {
        grader_answer_clear();
        grader_answer_append(&byte, sizeof byte);
        grader_answer_send(RECORD_WANTS_FILL_BLOCK);
        _exit(EXIT_FAILURE);
    }
    for (size_t done = 0; done < size; done += fill.block_bytes)
        if (mmap(start + done, size - done < fill.block_bytes ? size - done : fill.block_bytes, PROT_READ | PROT_WRITE,
                 MAP_FIXED | MAP_PRIVATE, STDIN_FILENO, block * (off_t)fill.block_bytes) == MAP_FAILED)
            return false;
    return true;
}

static void note_mapped(char *start, size_t size) {
    SectionRange *range = &fill.mapped_bss;
    fill.mapped_count++;
    if (!is_in_bss(start, size))
        return;
    range->start = range->start && range->start < start ? range->start : start;
    range->end = range->end > start + size ? range->end : start + size;
}

/* A request for many pages is quicker than a fault for each, if they are set while still in the processor's cache. An
 * older kernel refuses it. */
static void set_new_pages(char *start, size_t size, int byte) {
    for (size_t done = 0; done < size; done += POPULATED_BYTES) {
        size_t part = size - done < POPULATED_BYTES ? size - done : POPULATED_BYTES;
        madvise(start + done, part, MADV_POPULATE_WRITE);
        memset(start + done, byte, part);
    }
}

void *grader_memset(void *to, int byte, size_t size) {
    if (size < LEAST_BYTES)
        return memset(to, byte, size);
    size_t page = (size_t)getpagesize(), head = -(uintptr_t)to % page, middle = (size - head) / page * page;
    char *pages = (char *)to + head;
    if (fill.stack_top && fill.mapped_count < MOST_MAPPED_A_CALL && is_own_memory(to, size)) {
        note_mapped(pages, middle);
        if ((unsigned char)byte == 0 ? map_zeros(pages, middle) : map_fill_blocks(pages, middle, (unsigned char)byte)) {
            memset(pages + middle, byte, size - head - middle);
            return memset(to, byte, head);
        }
    }
    if (fill.stack_top || fill.populated == to || __asan_region_is_poisoned)
        return memset(to, byte, size);
    fill.populated = to;
    set_new_pages(pages, middle, byte);
    memset(pages + middle, byte, size - head - middle);
    return memset(to, byte, head);
}

/* On the heap and the stack a fill block may stay, as what memset wrote would. */
void grader_memset_end_call(bool resets) {
    SectionRange range = fill.mapped_bss;
    fill.mapped_count = 0;
    fill.mapped_bss = (SectionRange){0};
    if (resets && range.start && !map_zeros(range.start, (size_t)(range.end - range.start)))
        grader_fail("cannot reset the program's variables");
}
