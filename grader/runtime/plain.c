/* The flavor that is timed. All it adds is that prints made before a crash are not lost with their buffer. */
#include "runtime/driver.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { HANDLER_STACK_BYTES = 64 * 1024 };

/* The launcher cannot tell these from the program's own, so here one that another process sent is ignored. */
static const int FATAL_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS, SIGABRT, SIGALRM};

/* A fault happens again on return, and any other signal is sent again. */
static void flush_and_die(int number, siginfo_t *details, void *context) {
    (void)context;
    if (details->si_code <= 0 && details->si_pid != getpid())
        return;
    signal(number, SIG_DFL);
    if (number == SIGSEGV || number == SIGBUS)
        grader_nodes_explain_fault();
    fflush_unlocked(stdout);
    if (details->si_code <= 0 || number == SIGALRM || number == SIGTRAP)
        raise(number);
}

void grader_flavor_start(void) {
    static char handler_stack[HANDLER_STACK_BYTES];
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    struct sigaction action = {.sa_sigaction = flush_and_die, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
    for (size_t i = 0; i < sizeof FATAL_SIGNALS / sizeof *FATAL_SIGNALS; i++)
        sigaction(FATAL_SIGNALS[i], &action, NULL);
}

void grader_flavor_before_call(void) {}

void grader_flavor_note_input(const void *start, size_t size) { (void)start, (void)size; }

void grader_flavor_after_call(void) {}
