/* The numbers and words that a source spells out, and where its narrow types wrap.
 * Inputs that hold them reach code that others never do. */
#pragma once

#include "toolchain/source/tokenize.h"
#include "value/type.h"

#include <stdint.h>

typedef struct {
    int64_t *numbers;
    size_t number_count;
    Bytes *words;
    size_t word_count;
} Dictionary;

/* Whether the problem explains why a solution has this number: it is tiny, a little above a bound, a character of the
 * input, or more than all of an input's values together. */
bool number_is_ordinary(const Signature *signature, int64_t number);
/* Unless it is ordinary, or there are a few dozen already. */
void dictionary_add(Dictionary *dictionary, const Signature *signature, int64_t number, Arena *arena);
/* Whether the scanner is at the amount of a shift, or at what may be the width of a bit-field. */
bool is_bit_count(const Scanner *scanner);
/* Adds the first few dozen of each, but no ordinary number. The words point into `text`. */
void dictionary_read(Dictionary *dictionary, const Signature *signature, Bytes text, Arena *arena);
