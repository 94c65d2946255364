/* What the text of a line adds to a fault that was seen to happen. It only words a diagnosis. */
#pragma once

#include "analysis/diagnosis.h"

#define POINTER_SIZED_BLOCK                                                                                            \
    "That sizeof gives the size of a pointer, not of what it points to: write `p = malloc(sizeof *p)`."

/* As in `p = malloc(sizeof(p))` and `Node *p = malloc(sizeof(Node *))`. */
bool line_allocates_pointer_size(Bytes line);
/* For the first such line; or NULL. */
const Diagnosis *line_clue_pointer_sized_block(const Source *source, Arena *arena);
/* A sentence, after a space, on the pointers that the line follows with `->`, one of which was NULL; or "". */
const char *line_name_followed_pointers(Bytes line, Arena *arena);
