/* A statement's Markdown, rendered. Raw HTML and control characters in it stay text. */
#pragma once

#include "base/buffer.h"

/* Wrapped to 80 columns. */
void markdown_to_terminal(const char *markdown, bool colour, Buffer *out);
void markdown_to_html(const char *markdown, Buffer *out);
