/* Restores the submission's .data and .bss between the calls of a batch. A small section is copied back. Of a large one
 * only the ends are: its whole pages are dropped, so that they come back from the executable, at a cost only for
 * those that were touched. */
#include "runtime/driver.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { SECTION_COUNT = 2, COPIED_PAGES = 24 };

typedef struct {
    char *start;
    size_t size;
    char *saved;  /* NULL for whole pages that are dropped */
    bool is_zero; /* as .bss is: clearing is quicker than copying */
} SavedSpan;

typedef struct __attribute__((may_alias)) {
    char bytes[64];
} Chunk;

static SavedSpan spans[3 * SECTION_COUNT];
static size_t span_count;

/* Not memcpy and memset, which AddressSanitizer would stop at the gaps that it puts between variables. */
static void copy(char *to, const char *from, size_t size) {
    size_t at = 0;
    for (; at + sizeof(Chunk) <= size; at += sizeof(Chunk))
        *(Chunk *)(to + at) = *(const Chunk *)(from + at);
    for (; at < size; at++)
        to[at] = from[at];
}

static void clear(char *to, size_t size) {
    size_t at = 0;
    for (; at + sizeof(Chunk) <= size; at += sizeof(Chunk))
        *(Chunk *)(to + at) = (Chunk){0};
    for (; at < size; at++)
        to[at] = 0;
}

static void save_copy(char *start, size_t size) {
    if (size == 0)
        return;
    char *saved = malloc(size);
    if (!saved)
        grader_fail("has no memory to save the program's variables");
    copy(saved, start, size);
    bool is_zero = saved[0] == 0 && memcmp(saved, saved + 1, size - 1) == 0;
    spans[span_count++] = (SavedSpan){.start = start, .size = size, .saved = saved, .is_zero = is_zero};
}

static void save_section(SectionRange section) {
    char *start = section.start;
    size_t size = (size_t)(section.end - start);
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
    spans[span_count++] = (SavedSpan){.start = start + head, .size = middle};
}

void grader_statics_save(void) {
    save_section(SUBMISSION->data);
    save_section(SUBMISSION->bss);
}

void grader_statics_restore(void) {
    for (const SavedSpan *span = spans; span < spans + span_count; span++) {
        if (span->is_zero)
            clear(span->start, span->size);
        else if (span->saved)
            copy(span->start, span->saved, span->size);
        else if (madvise(span->start, span->size, MADV_DONTNEED) != 0)
            grader_fail("cannot reset the program's variables");
    }
}
