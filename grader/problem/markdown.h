/* Putting any text into Markdown so that it stays text. */
#pragma once

#include "base/buffer.h"

/* A fenced block, with a fence longer than any run of backticks in `code`. */
void markdown_code_block(Buffer *out, const char *language, Bytes code);
void markdown_code_span(Buffer *out, const char *code);
void markdown_escape(Buffer *out, const char *text);
