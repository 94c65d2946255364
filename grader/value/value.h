/* Arguments and answers in memory. A Value means something only beside its Type.
 * "Arguments" are always an array with one Value for each parameter of a Signature. */
#pragma once

#include "value/type.h"

typedef struct Value {
    union {
        int64_t integer; /* also bools and chars */
        double real;
        struct Value *items; /* of a list or string */
    };
    size_t count;
} Value;

/* Doubles may differ by `tolerance`, absolute or relative. */
bool value_equal(Type type, Value left, Value right, double tolerance);
/* By the result's tolerance and rules of order. It may reorder the items of both. */
bool answers_equal(const Result *result, Value left, Value right);
/* How many scalars it holds. */
size_t value_size(Type type, Value value);

/* The n of a complexity class: the scalars in the largest list argument, else the largest integer argument. */
size_t arguments_size(const Signature *signature, const Value *arguments);
/* Fails with an input error that names the broken bound. */
bool arguments_check(const Signature *signature, const Value *arguments, Error *error);
