/* Values as bytes, between the grader and a program. Little-endian, with no padding: an int takes 4 bytes,
 * a long long or double 8, a bool or char 1; a sequence is a 4-byte count and then its items.
 * A tree's node is its value and its level, 4 bytes each. A call is an array of long long, and a reply a string.
 * Arguments follow each other. Decoding trusts nothing: it fails on any missing or spare byte. */
#pragma once

#include "value/value.h"

enum { WIRE_COUNT_BYTES = 4 };

void wire_write(Type type, Value value, Buffer *out);
void wire_write_count(size_t count, Buffer *out);
bool wire_read(Type type, Bytes wire, Arena *arena, Value *value, Error *error);

Bytes wire_from_arguments(const Signature *signature, const Value *arguments, Arena *arena);
bool wire_to_arguments(const Signature *signature, Bytes wire, Arena *arena, Value **arguments, Error *error);

/* These take one piece from the front of `wire`, and are false if it is too short. A count is refused unless
 * the bytes left could hold that many items. */
bool wire_take_scalar(Scalar scalar, Bytes *wire, Value *value);
bool wire_take_count(Type sequence, Bytes *wire, size_t *count);
bool wire_take_text(Bytes *wire, Bytes *text);
