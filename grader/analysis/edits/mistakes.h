/* Edits that are each the kind of mistake that a person makes. They are found from the tokens alone, so some do not
 * compile, and some change nothing. */
#pragma once

#include "analysis/edits/edit.h"

/* Appends to `edits`, an array that only ARENA_PUSH has grown. Comments, literals of text and preprocessor
 * lines are left alone. */
void mistakes_find(const Source *source, Arena *arena, Edit **edits, size_t *count);
