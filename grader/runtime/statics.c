/* Puts the submission's variables back between the calls of a batch. The toolchain moves them into sections of
 * their own, whose ends the linker marks. A small section is copied back. Of a large one only the ends are: its
 * whole pages are dropped, so that they come back from the executable, at a cost only for those that were touched. */
#include "runtime/driver.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

extern char __start_submission_data[] __attribute__((weak)), __stop_submission_data[] __attribute__((weak));
extern char __start_submission_bss[] __attribute__((weak)), __stop_submission_bss[] __attribute__((weak));
extern char __start_submission_large[] __attribute__((weak)), __stop_submission_large[] __attribute__((weak));

enum { SECTION_COUNT = 3, COPIED_PAGES = 24 };

typedef struct {
    char *start;
    size_t size;
    char *saved; /* NULL for whole pages that are dropped */
} Span;

typedef struct __attribute__((may_alias)) {
    char bytes[16];
} Chunk;

/* Addresses held as data, since code cannot reach the end of a section beyond 2 GiB. */
static char *volatile const section_ends[SECTION_COUNT][2] = {
    {__start_submission_data, __stop_submission_data},
    {__start_submission_bss, __stop_submission_bss},
    {__start_submission_large, __stop_submission_large},
};

static Span spans[3 * SECTION_COUNT];
static size_t span_count;

/* Not memcpy, which AddressSanitizer would stop at the gaps that it puts between variables. */
static void copy(char *to, const char *from, size_t size) {
    size_t at = 0;
    for (; at + sizeof(Chunk) <= size; at += sizeof(Chunk))
        *(Chunk *)(to + at) = *(const Chunk *)(from + at);
    for (; at < size; at++)
        to[at] = from[at];
}

static void save_copy(char *start, size_t size) {
    if (size == 0)
        return;
    char *saved = malloc(size);
    if (!saved)
        grader_fail("has no memory to save the program's variables");
    copy(saved, start, size);
    spans[span_count++] = (Span){.start = start, .size = size, .saved = saved};
}

static void save_section(char *start, size_t size) {
    size_t page = (size_t)getpagesize();
    if (size <= COPIED_PAGES * page) {
        save_copy(start, size);
        return;
    }
    size_t head = -(uintptr_t)start % page;
    size_t middle = (size - head) / page * page;
    save_copy(start, head);
    save_copy(start + head + middle, size - head - middle);
    madvise(start + head, middle, MADV_NOHUGEPAGE);
    spans[span_count++] = (Span){.start = start + head, .size = middle};
}

void grader_statics_save(void) {
    for (size_t i = 0; i < SECTION_COUNT; i++)
        save_section(section_ends[i][0], (size_t)(section_ends[i][1] - section_ends[i][0]));
}

void grader_statics_restore(void) {
    for (const Span *span = spans; span < spans + span_count; span++) {
        if (span->saved)
            copy(span->start, span->saved, span->size);
        else if (madvise(span->start, span->size, MADV_DONTNEED) != 0)
            grader_fail("cannot reset the program's variables");
    }
}
