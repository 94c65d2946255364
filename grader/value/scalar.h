/* One scalar as a word of text, for the stdin format and for literals. */
#pragma once

#include "value/value.h"

/* Doubles get the fewest digits that read back exactly. */
void scalar_write(Scalar scalar, Value value, Buffer *out);
/* A line of one or more ints, from their wire form: the same as scalar_write on each, several times as fast. */
void scalar_write_ints(const char *wire, size_t count, Buffer *out);
/* The whole of `word`. Unless `exact`, it also takes "+5", "007", and 0 or 1 for a bool. Fails with an input
 * error that quotes the word. */
bool scalar_read(Scalar scalar, Bytes word, bool exact, Value *value, Error *error);
/* The whole of `word` as a finite decimal number, such as "-1.5e3". */
bool real_read(Bytes word, double *real);

bool is_blank(char byte);
/* Skips blanks and takes the next word from the front of `text`; empty at the end. */
Bytes word_take(Bytes *text);
/* A word's start, harmless in a message. */
const char *word_shown(Bytes word, Arena *arena);
/* Whether it is `text`, whatever the case of its letters. */
bool word_spells(Bytes word, const char *text);
/* A string's Value, and back. */
Value value_of_text(Bytes text, Arena *arena);
Bytes text_of_value(Value string, Arena *arena);
