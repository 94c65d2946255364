#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void append(Error *error, const char *cause) {
    size_t used = strlen(error->message);
    snprintf(error->message + used, sizeof error->message - used, ": %.*s", (int)(sizeof error->message - used), cause);
}

/* Through a copy, because an argument may be the old message. */
static void set(Error *error, ErrorKind kind, const char *format, va_list arguments) {
    Error fresh = {.kind = kind};
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    *error = fresh;
}

void error_set(Error *error, ErrorKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set(error, kind, format, arguments);
    va_end(arguments);
}

void error_set_errno(Error *error, ErrorKind kind, const char *format, ...) {
    int cause = errno;
    va_list arguments;
    va_start(arguments, format);
    set(error, kind, format, arguments);
    va_end(arguments);
    append(error, strerror(cause));
    errno = cause;
}

void error_add_context(Error *error, const char *format, ...) {
    Error cause = *error;
    va_list arguments;
    va_start(arguments, format);
    set(error, cause.kind, format, arguments);
    va_end(arguments);
    append(error, cause.message);
}
