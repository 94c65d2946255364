#include "server/process.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

void log_line(const char *format, ...) {
    char message[sizeof(Error) + 256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    SCOPED_ARENA scratch = {0};
    fputs(arena_printf(&scratch, "grader: %s\n", text_printable_name(message, &scratch)), stderr);
}

void log_outage(bool *is_out, bool succeeded, const Error *error) {
    if (!succeeded && !*is_out)
        log_line("%s; trying again", error->message);
    else if (succeeded && *is_out)
        log_line("the store is back");
    *is_out = !succeeded;
}

static sigset_t awaited_signals(bool with_children) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    if (with_children)
        sigaddset(&signals, SIGCHLD);
    return signals;
}

void hold_signals(void) {
    sigset_t signals = awaited_signals(true);
    sigaddset(&signals, SIGPIPE); /* a log that nobody reads any more must not end the process */
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
}

int await_stop(int timeout_ms, bool watch_children) {
    sigset_t signals = awaited_signals(watch_children);
    struct timespec timeout = {.tv_sec = timeout_ms / 1000, .tv_nsec = timeout_ms % 1000 * 1000000L};
    int received = sigtimedwait(&signals, NULL, &timeout);
    return received == SIGINT || received == SIGTERM ? received : 0;
}
