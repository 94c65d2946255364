/* Small changes to a C file, each the kind of mistake that a person makes. They are found from the tokens alone,
 * so some do not compile, and some change nothing. */
#pragma once

#include "toolchain/source/source.h"

typedef struct {
    const Source *source;
    const char *kind; /* "operator", "constant", "bound", "type" or "statement" */
    int line;
    Bytes before; /* a part of source->text */
    const char *after;
} Edit;

/* Appends to `edits`, an array that only ARENA_PUSH has grown. Comments, literals of text and preprocessor
 * lines are left alone. */
void edits_find(const Source *source, Arena *arena, Edit **edits, size_t *count);
Source edit_apply(const Edit *edit, Arena *arena);
/* The changed line, without its indentation. */
Bytes edit_show(const Edit *edit, Arena *arena);
