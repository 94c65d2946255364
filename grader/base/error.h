/* How functions fail: they return false and fill an Error that says what was tried, on what, and why. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef enum {
    ERROR_INPUT,    /* the caller can mend it: a wrong call, a bad file, a faulty problem */
    ERROR_INTERNAL, /* the grader or the machine failed */
} ErrorKind;

typedef struct {
    ErrorKind kind;
    char message[2048];
} Error;

void error_set(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3);
/* Appends ": " and the text of the current errno. */
void error_set_errno(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3);
/* Puts "CONTEXT: " in front of the message. */
void error_add_context(Error *error, const char *format, ...) PRINTF_LIKE(2);

static inline bool error_false(void) { return false; }

/* Each is false, for `return fail_input(error, ...)`. Macros, so that static analysis sees that too. */
#define fail_input(error, ...) (error_set(error, ERROR_INPUT, __VA_ARGS__), error_false())
#define fail_internal(error, ...) (error_set(error, ERROR_INTERNAL, __VA_ARGS__), error_false())
#define fail_input_errno(error, ...) (error_set_errno(error, ERROR_INPUT, __VA_ARGS__), error_false())
#define fail_errno(error, ...) (error_set_errno(error, ERROR_INTERNAL, __VA_ARGS__), error_false())
#define fail_within(error, ...) (error_add_context(error, __VA_ARGS__), error_false())
