/* The stdin format: what a program with its own main reads and prints.
 * Each argument starts a line. An array is its count on one line and its items on the next.
 * A string is a line. A matrix is "ROWS COLUMNS", then a row on each line; a ragged or returned one is its count
 * of rows, then each row as an array. A list is an array, and so is a tree, by levels, with its nulls. Calls are
 * their count, then a line for each: the method and its arguments. Replies take a line each, with no count. */
#pragma once

#include "value/value.h"

void stream_write_arguments(const Signature *signature, const Value *arguments, Buffer *out);
/* The same straight from wire bytes, without the memory that Values take. False if `wire` is malformed. */
bool stream_write_wire(const Signature *signature, Bytes wire, Buffer *out);
bool stream_read_arguments(const Signature *signature, Bytes text, Arena *arena, Value **arguments, Error *error);

/* With no final newline: "5", "true", "13 7 5" for an output parameter, "3\n0 1 4" for a returned array. */
void stream_write_answer(const Result *result, Value answer, Buffer *out);
/* Reads untrusted output by tokens, ignoring the case of true and false. The error says what is missing,
 * malformed or left over. */
bool stream_read_answer(const Result *result, Bytes text, Arena *arena, Value *answer, Error *error);
