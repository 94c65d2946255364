/* The candidate's terminal, or the pipes that stand in for it: lines in, text out, and the signals that mean
 * "leave". Those are held back while it is open, so open it before any thread starts. */
#pragma once

#include "base/buffer.h"
#include "practice/line_editor.h"

#include <signal.h>

typedef struct {
    LineEditor *editor; /* NULL unless input and output are a terminal */
    int signal_fd;
    sigset_t former_mask;
    bool colour;
    bool at_prompt;
    size_t prompt_columns;
    size_t status_columns; /* 0 unless a status is showing */
    bool input_ended;
    bool left; /* by a signal, or because output can no longer be written */
    Buffer unread;
} Console;

bool console_open(Console *console, Error *error);
void console_close(Console *console);

/* These start a new line if a prompt is showing. */
void console_write(Console *console, Bytes text);
/* Markdown, wrapped. */
void console_show(Console *console, const char *markdown);
void console_say(Console *console, const char *markdown_format, ...) PRINTF_LIKE(2);
/* Does nothing if a prompt is showing. */
void console_prompt(Console *console, const char *prompt);
/* Replaces the prompt that is showing and keeps what was typed after it, where the terminal can do that. */
void console_redraw_prompt(Console *console, const char *prompt);
/* Says on a terminal what is taking time. The next output takes its place. */
void console_set_status(Console *console, const char *status);

/* Waits for input, a signal, `other_fd` (which may be -1) or the time-out (-1 for none). */
void console_wait(Console *console, int other_fd, int timeout_ms);
/* The next line, trimmed, if a whole one has come; else NULL. */
const char *console_take_line(Console *console, Arena *arena);
/* Prompts, and waits for a line. NULL once the console has ended. */
const char *console_ask(Console *console, const char *prompt, Arena *arena);
/* Ctrl-C, a closed terminal or a request to terminate. */
bool console_interrupted(Console *console);
/* Interrupted, or every line has been taken and no more will come. */
bool console_ended(Console *console);
