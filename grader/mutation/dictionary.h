/* The numbers and words that a source spells out, and where its narrow types wrap.
 * Inputs that hold them reach code that others never do. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

typedef struct {
    int64_t *numbers;
    size_t number_count;
    Bytes *words;
    size_t word_count;
} Dictionary;

/* Adds the first few dozen of each, but no number so small that any search tries it. The words point into `text`. */
void dictionary_read(Dictionary *dictionary, Bytes text, Arena *arena);
