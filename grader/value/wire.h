/* Values as bytes, between the grader and a program. Little-endian, with no padding: an int takes 4 bytes,
 * a long long or double 8, a bool or char 1; a list or string is a 4-byte count and then its items.
 * Arguments follow each other. Decoding trusts nothing: it fails on any missing or spare byte. */
#pragma once

#include "value/value.h"

void wire_write(Type type, Value value, Buffer *out);
bool wire_read(Type type, Bytes wire, Arena *arena, Value *value, Error *error);

Bytes wire_from_arguments(const Signature *signature, const Value *arguments, Arena *arena);
bool wire_to_arguments(const Signature *signature, Bytes wire, Arena *arena, Value **arguments, Error *error);

/* These take one piece from the front of `wire`, and are false if it is too short. A count is refused unless
 * the bytes left could hold that many items. */
bool wire_take_scalar(Scalar scalar, Bytes *wire, Value *value);
bool wire_take_count(Type list, Bytes *wire, size_t *count);
