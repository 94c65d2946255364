/* The types of a problem's arguments and answer, and their bounds. Starters, the stdin format, the driver,
 * sweeps and shrinking all follow from a Signature. */
#pragma once

#include "base/buffer.h"
#include "base/range.h"

#include <stdint.h>

typedef enum { SCALAR_INT, SCALAR_LONG, SCALAR_BOOL, SCALAR_DOUBLE, SCALAR_CHAR } Scalar;

enum { TYPE_MAX_DEPTH = 3 };

/* A scalar inside `depth` lists. With `is_string` the innermost list is a C string, so "string" is
 * {SCALAR_CHAR, 1, true}, "string[]" is {SCALAR_CHAR, 2, true} and "char[][]" is {SCALAR_CHAR, 2, false}. */
typedef struct {
    Scalar scalar;
    int depth;
    bool is_string;
} Type;

typedef struct {
    const char *name;
    const char *size_name; /* the C parameter that carries an array's length, such as "numsSize" */
    Type type;
    Range lengths[TYPE_MAX_DEPTH]; /* outermost list first */
    bool ragged;                   /* the rows of a matrix may differ in length */
    Range values;                  /* of integers and bools */
    double real_min, real_max;     /* of doubles */
    const char *alphabet;          /* of chars */
} Parameter;

typedef struct {
    Type type;
    /* If set, the function is void and fills a last parameter of this name, an array of output_length. */
    const char *output_name;
    int output_length;
    const Parameter *in_place;  /* if set, the function is void and the answer is what it leaves in this parameter */
    bool any_order;             /* of an array's items or a matrix's rows */
    bool any_order_within_rows; /* of a matrix */
    double tolerance;           /* of doubles, absolute or relative */
    bool exact_spaces;          /* in the stdin style, blanks that end a printed string are part of it */
} Result;

/* In C, by LeetCode's conventions: an array is (T *a, int aSize), a matrix (T **a, int aSize, int *aColSize);
 * a returned array adds (int *returnSize), a returned matrix (int *returnSize, int **returnColumnSizes). */
typedef struct {
    const char *function;
    const char **aliases;
    size_t alias_count;
    const Parameter *parameters;
    size_t parameter_count;
    Result result;
} Signature;

/* From "int", "long long[]", "string", "double[][]" and so on. */
bool type_parse(const char *name, Type *type, Error *error);
/* The type of a list's items. */
Type type_item(Type list);
/* Whether it is a string itself, rather than a list of them. */
bool type_is_text(Type type);
/* The lists around the scalars or strings: 0 for "string", 1 for an array, 2 for a matrix. */
int type_rank(Type type);
/* Appends the start of a C declaration, ready for a name: "int ", "char **". */
void type_print_c(Type type, Buffer *out);
/* "int", "long long", "bool", "double" or "char". */
const char *scalar_c_name(Scalar scalar);
/* As in `bool canJump(int *nums, int numsSize)`. */
void signature_print(const Signature *signature, Buffer *out);
