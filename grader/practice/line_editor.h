/* libedit at the prompt: cursor keys and history. It never waits, so that saves and the clock can interrupt it. */
#pragma once

#include "base/buffer.h"

typedef struct LineEditor LineEditor;

/* The caller adds to `keys` what it reads from the terminal. */
LineEditor *line_editor_open(Buffer *keys);
void line_editor_close(LineEditor *editor);
/* Shows the prompt, which may have colours. The terminal is in raw mode until the line ends or is suspended. */
void line_editor_begin(LineEditor *editor, const char *prompt);
/* Applies the keys. The line, trimmed, once it is entered; else NULL. Ctrl-D sets `ended`. */
const char *line_editor_read(LineEditor *editor, Arena *arena, bool *ended);
Bytes line_editor_typed(LineEditor *editor);
/* What was typed comes back after the next prompt. */
void line_editor_suspend(LineEditor *editor);
