/* The flavor that runs under AddressSanitizer and UBSan. */
#include "runtime/driver.h"

#include <stdlib.h>
#include <unistd.h>
#include <wchar.h>

enum { POISONED_STACK_BYTES = 48 * 1024 };

static bool found_undefined_behaviour, checks_leaks;

/* Reports give bare addresses, since naming them is slow and starts a process; the grader names those it needs.
 * A small quarantine still catches a use after free, and keeps a batch within warm pages. */
const char *__asan_default_options(void) {
    return "symbolize=0:detect_leaks=0:allocator_may_return_null=1:detect_odr_violation=0:print_legend=0:"
           "detect_stack_use_after_return=0:quarantine_size_mb=16:malloc_context_size=4:handle_sigill=1:"
           "handle_abort=1";
}

const char *__ubsan_default_options(void) { return "symbolize=0:print_summary=0"; }

/* After a bad index the program goes on, so that AddressSanitizer can say what kind of array it left. */
void __ubsan_on_report(void) { found_undefined_behaviour = true; }

void __register_frame(void *frames);

/* With its frames registered, a report's stack goes on through the submission's functions. */
void grader_flavor_start(void) {
    __register_frame(SUBMISSION->frames);
    checks_leaks = getenv(LEAKS_VARIABLE) != NULL;
    if (checks_leaks)
        grader_heap_track();
}

/* AddressSanitizer fills new blocks with this byte. Doing the same to the stack makes a local array that was never
 * set go wrong on small inputs, and alike on every run. Its own memset would check the range first, and take twice as
 * long. */
void grader_flavor_before_call(void) {
    wchar_t unused[POISONED_STACK_BYTES / sizeof(wchar_t)];
    wmemset(unused, (wchar_t)0xbebebebe, sizeof unused / sizeof *unused);
    __asm__ volatile("" : : "r"(unused) : "memory");
}

void grader_flavor_note_input(const void *start, size_t size) { (void)start, (void)size; }

void grader_flavor_after_call(void) {
    if (found_undefined_behaviour)
        _exit(EXIT_FAILURE);
    if (checks_leaks)
        grader_leaks_check();
}
