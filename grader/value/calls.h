/* The input and the answer of a design problem. */
#pragma once

#include "value/value.h"

static inline const Method *call_method(const Design *design, Value call) {
    return &design->methods[call.items[0].integer];
}

/* With each argument still zeroed. */
Value call_new(const Design *design, size_t method, Arena *arena);
/* As in `put(1, 2)`. */
void call_describe(const Design *design, Value call, Buffer *out);
/* From wire bytes: the first wrong reply, as in "call 3, get(1), returned 2 instead of -1". Printable; may be "". */
const char *replies_difference(const Signature *signature, Bytes input, Bytes got, Bytes expected, Arena *arena);
