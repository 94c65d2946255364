/* Lets main run many times in one process: its streams are emptied for each call, and exit returns to the driver. */
#include "runtime/driver.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Far past any output limit, so that an endless printer ends. */
enum { MOST_OUTPUT_BYTES = 16 * 1024 * 1024, STATUS_MASK = 0xff, MOST_EXIT_HANDLERS = 64 };

typedef struct {
    FILE *file; /* NULL once closed */
    char buffer[BUFSIZ];
} Stream;

static struct {
    bool is_running;
    size_t input_left;
    size_t output_size;
    Stream in;
    Stream out;
    jmp_buf exit_point;
    int status;
    bool has_quit; /* by _exit, after which nothing more runs or is flushed */
    void (*exit_handlers[MOST_EXIT_HANDLERS])(void);
    int exit_handler_count;
} call;

static ssize_t take_input(void *cookie, char *into, size_t size) {
    (void)cookie;
    size_t taken = size < call.input_left ? size : call.input_left;
    grader_input_read(into, taken);
    call.input_left -= taken;
    return (ssize_t)taken;
}

static ssize_t keep_output(void *cookie, const char *data, size_t size) {
    (void)cookie;
    call.output_size += size;
    if (call.output_size > MOST_OUTPUT_BYTES)
        grader_fail("stopped the program, which printed too much");
    grader_answer_append(data, size);
    return (ssize_t)size;
}

static ssize_t drop_output(void *cookie, const char *data, size_t size) {
    (void)cookie, (void)data;
    return (ssize_t)size;
}

static int note_closed(void *stream) {
    ((Stream *)stream)->file = NULL;
    return 0;
}

static FILE *open_cookie(void *cookie, const char *mode, cookie_io_functions_t functions) {
    FILE *file = fopencookie(cookie, mode, functions);
    if (!file)
        grader_fail("has no memory for a stream");
    return file;
}

static FILE *open_stream(Stream *stream, const char *mode) {
    cookie_io_functions_t functions = {.read = take_input, .write = keep_output, .close = note_closed};
    if (!stream->file)
        stream->file = open_cookie(stream, mode, functions);
    return stream->file;
}

/* Flushes it, and takes back a buffer of the program's own, which is about to be reset or freed. */
static void release_stream(Stream *stream) {
    if (!stream->file)
        return;
    fflush(stream->file);
    setvbuf(stream->file, stream->buffer, _IOFBF, sizeof stream->buffer);
    clearerr(stream->file);
}

void grader_streams_silence(void) {
    stdin = open_cookie(NULL, "r", (cookie_io_functions_t){.read = take_input});
    stdout = open_cookie(NULL, "w", (cookie_io_functions_t){.write = drop_output});
    stderr = open_cookie(NULL, "w", (cookie_io_functions_t){.write = drop_output});
}

int grader_call_main(size_t size, char **arguments) {
    call.input_left = size;
    call.output_size = 0;
    call.has_quit = false;
    call.exit_handler_count = 0;
    stdin = open_stream(&call.in, "r");
    stdout = open_stream(&call.out, "w");
    call.is_running = true;
    if (setjmp(call.exit_point) == 0) {
        grader_submission_construct();
        call.status = grader_submission_main(1, arguments);
    }
    if (setjmp(call.exit_point) == 0 && !call.has_quit) {
        while (call.exit_handler_count > 0)
            call.exit_handlers[--call.exit_handler_count]();
        grader_submission_destruct();
    }
    if (call.has_quit && call.out.file)
        __fpurge(call.out.file);
    call.is_running = false;
    if (call.in.file)
        __fpurge(call.in.file);
    release_stream(&call.in);
    release_stream(&call.out);
    while (call.input_left > 0)
        take_input(NULL, call.in.buffer, sizeof call.in.buffer);
    return call.status & STATUS_MASK;
}

_Noreturn void grader_exit(int status) {
    if (!call.is_running)
        exit(status);
    call.status = status;
    longjmp(call.exit_point, 1);
}

_Noreturn void grader__exit(int status) {
    if (!call.is_running) {
        grader_flavor_after_call();
        _exit(status);
    }
    call.has_quit = true;
    grader_exit(status);
}

int grader_atexit(void (*handler)(void)) {
    if (!call.is_running)
        return atexit(handler);
    if (call.exit_handler_count == MOST_EXIT_HANDLERS)
        return -1;
    call.exit_handlers[call.exit_handler_count++] = handler;
    return 0;
}

ssize_t grader_read(int fd, void *into, size_t size) {
    ssize_t got = call.is_running && fd == STDIN_FILENO ? take_input(NULL, into, size) : read(fd, into, size);
    if (got > 0)
        grader_flavor_note_input(into, (size_t)got);
    return got;
}

ssize_t grader_write(int fd, const void *data, size_t size) {
    return call.is_running && fd == STDOUT_FILENO ? keep_output(NULL, data, size) : write(fd, data, size);
}

/* No file can be opened, but some programs reach the standard streams by their paths. */
static FILE *stream_at(const char *path) {
    return strcmp(path, "/dev/stdin") == 0    ? stdin
           : strcmp(path, "/dev/stdout") == 0 ? stdout
           : strcmp(path, "/dev/stderr") == 0 ? stderr
                                              : NULL;
}

FILE *grader_fopen(const char *path, const char *mode) {
    FILE *stream = path ? stream_at(path) : NULL;
    return stream ? stream : fopen(path, mode);
}

FILE *grader_freopen(const char *path, const char *mode, FILE *stream) {
    return !path || stream_at(path) == stream ? stream : freopen(path, mode, stream);
}
