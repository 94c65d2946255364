/* Lists and trees drawn for a terminal, in ASCII. Each line ends in a newline. Nothing is written for the other kinds,
 * nor for a value that is empty or would not fit a screen. */
#pragma once

#include "value/value.h"

/* Each under its parameter's name. */
void arguments_picture(const Signature *signature, const Value *arguments, Buffer *out);
/* Under `label`. */
void value_picture(const char *label, Type type, Value value, Buffer *out);
/* An input and both answers, from wire bytes, without the last newline; NULL if nothing was drawn. An answer that is
 * not known has no `data`. */
const char *test_picture(const Signature *signature, Bytes input, Bytes expected, Bytes got, Arena *arena);
