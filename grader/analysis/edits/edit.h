/* A small change to a C file. Mutants (mistakes.h) and fixes (repairs.h) are both made of these. */
#pragma once

#include "base/buffer.h"
#include "toolchain/source/source.h"

typedef struct {
    const Source *source;
    const char *kind; /* such as "operator", "constant", "bound", "type" or "statement" */
    int line;
    Bytes before; /* a part of source->text; empty for an insertion */
    const char *after;
} Edit;

/* Appends `text` with the edits made. They lie within it, in its order, and do not overlap. */
void edits_splice(Bytes text, const Edit *edits, size_t count, Buffer *out);
Source edits_apply(const Edit *edits, size_t count, Arena *arena);
/* The changed line, without its indentation. */
Bytes edit_show(const Edit *edit, Arena *arena);
