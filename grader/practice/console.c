#include "practice/console.h"

#include "base/file.h"
#include "base/text.h"
#include "report/markup.h"
#include "report/paint.h"
#include "report/wrap.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum { READ_BYTES = 4096, MAX_LINE_BYTES = 1024 * 1024, MAX_ECHO_BYTES = 200 };

#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

static const int HELD_SIGNALS[] = {SIGINT, SIGHUP, SIGTERM, SIGPIPE};

bool console_open(Console *console, Error *error) {
    *console = (Console){.colour = paint_wanted(STDOUT_FILENO)};
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(HELD_SIGNALS); i++)
        sigaddset(&held, HELD_SIGNALS[i]);
    console->signal_fd = signalfd(-1, &held, SFD_NONBLOCK | SFD_CLOEXEC);
    if (console->signal_fd < 0)
        return fail_errno(error, "cannot watch for signals");
    sigprocmask(SIG_BLOCK, &held, &console->former_mask);
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        console->editor = line_editor_open(&console->unread);
    return true;
}

void console_close(Console *console) {
    console_write(console, bytes_of(""));
    /* A signal that is still pending would end the process as soon as it is let through. */
    console_interrupted(console);
    sigprocmask(SIG_SETMASK, &console->former_mask, NULL);
    fd_close(&console->signal_fd);
    line_editor_close(console->editor);
    buffer_free(&console->unread);
}

static void emit(Console *console, Bytes text) {
    if (!fd_write_all(STDOUT_FILENO, text.data, text.size))
        console->left = true;
}

void console_write(Console *console, Bytes text) {
    SCOPED_ARENA scratch = {0};
    if (console->at_prompt && console->editor)
        line_editor_suspend(console->editor);
    if (console->at_prompt)
        emit(console, bytes_of("\n"));
    if (console->status_columns > 0)
        emit(console, bytes_of(arena_printf(&scratch, "\r%*s\r", (int)console->status_columns, "")));
    console->at_prompt = false;
    console->status_columns = 0;
    emit(console, text);
}

void console_show(Console *console, const char *markdown) {
    SCOPED_BUFFER text = {0};
    markdown_to_terminal(markdown, console->colour, &text);
    console_write(console, buffer_view(&text));
}

void console_say(Console *console, const char *markdown_format, ...) {
    va_list arguments;
    va_start(arguments, markdown_format);
    char *markdown = NULL;
    int size = vasprintf(&markdown, markdown_format, arguments);
    va_end(arguments);
    console_show(console, memory_or_exit(size < 0 ? NULL : markdown));
    free(markdown);
}

void console_prompt(Console *console, const char *prompt) {
    if (console->at_prompt)
        return;
    SCOPED_BUFFER text = {0};
    paint_printf(&text, console->colour, PAINT_BOLD, "%s", prompt);
    buffer_putc(&text, ' ');
    console_write(console, console->editor ? bytes_of("") : buffer_view(&text));
    if (console->editor)
        line_editor_begin(console->editor, text.data);
    console->at_prompt = true;
    console->prompt_columns = strlen(prompt);
}

void console_redraw_prompt(Console *console, const char *prompt) {
    if (!console->editor || !console->colour || !console->at_prompt || strlen(prompt) > console->prompt_columns ||
        console->prompt_columns + 1 + line_editor_typed(console->editor).size >= TERMINAL_COLUMNS)
        return;
    SCOPED_BUFFER text = {0};
    buffer_puts(&text, SAVE_CURSOR "\r");
    paint_printf(&text, true, PAINT_BOLD, "%*s", (int)console->prompt_columns, prompt);
    buffer_puts(&text, RESTORE_CURSOR);
    emit(console, buffer_view(&text));
}

void console_set_status(Console *console, const char *status) {
    if (!console->editor)
        return;
    SCOPED_BUFFER text = {0};
    paint_printf(&text, console->colour, PAINT_DIM, "%s", status);
    console_write(console, buffer_view(&text));
    console->status_columns = strlen(status);
}

/* How many unread bytes make up the next line; 0 if it is not whole yet. */
static size_t next_line_size(const Console *console) {
    Bytes unread = buffer_view(&console->unread);
    const char *end = memchr(unread.data, '\n', unread.size);
    return end ? (size_t)(end - unread.data) + 1 : console->input_ended ? unread.size : 0;
}

static void read_input(Console *console) {
    size_t kept = console->unread.size;
    ssize_t size = read(STDIN_FILENO, buffer_reserve(&console->unread, READ_BYTES), READ_BYTES);
    console->input_ended = size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN);
    /* What passes the limit is dropped, but for the line's end. */
    size_t added = size > 0 ? (size_t)size : 0;
    if (kept > MAX_LINE_BYTES && !memchr(console->unread.data + kept, '\n', added))
        added = 0;
    buffer_resize(&console->unread, kept + added);
}

void console_wait(Console *console, int other_fd, int timeout_ms) {
    if (console->input_ended || console->left || (console->editor ? console->unread.size : next_line_size(console)) > 0)
        return;
    struct pollfd sources[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = console->signal_fd, .events = POLLIN},
                               {.fd = other_fd, .events = POLLIN}};
    if (poll(sources, COUNT_OF(sources), timeout_ms) > 0 && sources[0].revents)
        read_input(console);
}

static const char *take_piped_line(Console *console, Arena *arena) {
    size_t size = next_line_size(console);
    if (size == 0)
        return NULL;
    Buffer *unread = &console->unread;
    Bytes line = bytes_copy(arena, text_trim(text_decode((Bytes){unread->data, size}, arena)));
    memmove(unread->data, unread->data + size, unread->size - size);
    buffer_resize(unread, unread->size - size);
    emit(console, bytes_of(arena_printf(arena, "%s\n", text_printable(line, MAX_ECHO_BYTES, arena))));
    return line.data;
}

const char *console_take_line(Console *console, Arena *arena) {
    if (console_interrupted(console) || !console->at_prompt)
        return NULL;
    const char *line =
        console->editor ? line_editor_read(console->editor, arena, &console->left) : take_piped_line(console, arena);
    console->at_prompt = !line;
    return line;
}

const char *console_ask(Console *console, const char *prompt, Arena *arena) {
    console_prompt(console, prompt);
    const char *line = NULL;
    while (!line && !console_ended(console)) {
        console_wait(console, -1, -1);
        line = console_take_line(console, arena);
    }
    return line;
}

bool console_interrupted(Console *console) {
    struct signalfd_siginfo signal;
    /* SIGPIPE may come from any pipe; emit finds out whether it was ours. */
    while (read(console->signal_fd, &signal, sizeof signal) > 0)
        console->left = console->left || signal.ssi_signo != SIGPIPE;
    return console->left;
}

bool console_ended(Console *console) {
    return console_interrupted(console) || (console->input_ended && console->unread.size == 0);
}
