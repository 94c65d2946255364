/* The bytes that the compiler gets for a file. */
#pragma once

#include "base/buffer.h"
#include "toolchain/source/source.h"

/* Appends the text of one of the source's files, on the same lines, but that a legacy file's literals have their own
 * bytes again, and that an #include of another of the files has lost its folders. */
void code_append(const Source *source, size_t index, Buffer *out);
