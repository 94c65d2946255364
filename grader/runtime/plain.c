/* The flavor that is timed. All it adds is that prints made before a crash are not lost with their buffer. */
#include "runtime/driver.h"

#include <signal.h>
#include <stdio.h>

enum { HANDLER_STACK_BYTES = 64 * 1024 };

/* Runs once. A fault happens again on return, and a signal that was sent is sent again. */
static void flush_and_die(int number, siginfo_t *details, void *context) {
    (void)context;
    fflush_unlocked(stdout);
    if (details->si_code <= 0)
        raise(number);
}

void grader_flavor_start(void) {
    static char handler_stack[HANDLER_STACK_BYTES];
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    struct sigaction action = {.sa_sigaction = flush_and_die,
                               .sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND)};
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGFPE, &action, NULL);
    sigaction(SIGABRT, &action, NULL);
}

void grader_flavor_before_call(void) {}

void grader_flavor_note_input(const void *start, size_t size) { (void)start, (void)size; }

void grader_flavor_after_call(void) {}
