/* Many solutions start by setting a table for the largest input with memset, which would take nearly all the time of
 * a batch of small ones. So in a batch a large memset only closes its pages, and each is filled when first touched. */
#include "runtime/driver.h"

#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LEAST_BYTES = 512 * 1024, MOST_FILLS = 8, HANDLER_STACK_BYTES = 64 * 1024 };

typedef struct {
    char *start;
    size_t size;
    int byte;
} Fill;

static struct {
    bool is_deferring;
    size_t page;
    Fill fills[MOST_FILLS];
    size_t count;
    Fill checked; /* the latest range that AddressSanitizer found sound */
} filling;

void *__asan_region_is_poisoned(void *start, size_t size) __attribute__((weak));

/* Volatile, so that it never becomes a memset, which AddressSanitizer would check. */
static void fill_page(char *page, int byte) {
    for (volatile uint64_t *word = (uint64_t *)page; (char *)word < page + filling.page; word++)
        *word = (uint64_t)(unsigned char)byte * (UINT64_MAX / UINT8_MAX);
}

/* Any other fault happens again on return, and ends the batch. */
static void fill_on_touch(int number, siginfo_t *details, void *context) {
    (void)context;
    char *page = (char *)details->si_addr - (uintptr_t)details->si_addr % filling.page;
    for (size_t i = filling.count; i-- > 0 && details->si_code == SEGV_ACCERR;) {
        const Fill *fill = &filling.fills[i];
        if (page < fill->start || page >= fill->start + fill->size)
            continue;
        if (mprotect(page, filling.page, PROT_READ | PROT_WRITE) != 0)
            break;
        fill_page(page, fill->byte);
        return;
    }
    signal(number, SIG_DFL);
}

/* The table may be on the stack itself. */
static void start_listening(void) {
    static char handler_stack[HANDLER_STACK_BYTES];
    filling.page = (size_t)getpagesize();
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = fill_on_touch, .sa_flags = SA_SIGINFO | SA_ONSTACK}, NULL);
}

/* The check reads an eighth as many bytes, so it is not repeated for the same range. */
static bool is_sound(char *start, size_t size) {
    if (!__asan_region_is_poisoned || (start == filling.checked.start && size == filling.checked.size))
        return true;
    if (__asan_region_is_poisoned(start, size))
        return false;
    filling.checked = (Fill){start, size, 0};
    return true;
}

void *grader_memset(void *to, int byte, size_t size) {
    if (size < LEAST_BYTES || !filling.is_deferring || filling.count == MOST_FILLS || !is_sound(to, size))
        return memset(to, byte, size);
    if (!filling.page)
        start_listening();
    size_t head = -(uintptr_t)to % filling.page;
    Fill fill = {(char *)to + head, (size - head) / filling.page * filling.page, byte};
    memset(to, byte, head);
    memset(fill.start + fill.size, byte, size - head - fill.size);
    filling.fills[filling.count++] = fill;
    if (mprotect(fill.start, fill.size, PROT_NONE) != 0)
        memset(fill.start, byte, fill.size);
    return to;
}

void grader_filling_defer(bool is_deferring) {
    filling.is_deferring = is_deferring;
    for (; filling.count > 0; filling.count--)
        mprotect(filling.fills[filling.count - 1].start, filling.fills[filling.count - 1].size, PROT_READ | PROT_WRITE);
}
