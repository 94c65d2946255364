/* Arguments and answers in memory. A Value means something only beside its Type.
 * "Arguments" are always an array with one Value for each parameter of a Signature.
 *
 * A sequence stays well formed however its items are dropped, repeated or moved:
 * - A tree's items are its nodes from left to right. The first node with the lowest `level` is the root, and the
 *   nodes on either side of it make its subtrees in the same way.
 * - A call's first item is the number of its method, and its arguments follow.
 * - A reply is a word, held like a string: "null", "true" or a number. */
#pragma once

#include "value/type.h"

typedef struct Value {
    union {
        int64_t integer; /* also bools and chars */
        double real;
        struct Value *items;
    };
    union {
        size_t count; /* of the items */
        size_t level; /* of a tree's node */
    };
} Value;

/* Doubles may differ by `tolerance`, absolute or relative. */
bool value_equal(Type type, Value left, Value right, double tolerance);
/* By the result's tolerance and rules of order. It may reorder the items of both. */
bool answers_equal(const Result *result, Value got, Value expected);
/* How many scalars, nodes or calls it holds. */
size_t value_size(Type type, Value value);

/* The n of a complexity class: the size of the largest sequence, else the largest integer argument. */
size_t arguments_size(const Signature *signature, const Value *arguments);
/* Fails with an input error that names the broken bound or constraint. */
bool arguments_check(const Signature *signature, const Value *arguments, Error *error);
