/* Laying text out for a terminal. */
#pragma once

#include "base/buffer.h"

enum { TERMINAL_COLUMNS = 80 };

/* The columns that `text` takes: one a character, and none for colour codes. */
size_t wrap_width(Bytes text);
/* Appends `text` and a newline, breaking it at spaces. The first line starts with `first`, and the others with
 * as many spaces. Its own line breaks stay. */
void wrap_paragraph(Buffer *out, const char *first, const char *text);
/* The same without breaking any line. */
void wrap_block(Buffer *out, const char *first, const char *text);
