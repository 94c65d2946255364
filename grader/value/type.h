/* The types of a problem's arguments and answer, and their bounds. Starters, the stdin format, the driver,
 * sweeps and shrinking all follow from a Signature. */
#pragma once

#include "base/buffer.h"
#include "base/range.h"

#include <stdint.h>

typedef enum {
    SCALAR_INT,
    SCALAR_LONG,
    SCALAR_BOOL,
    SCALAR_DOUBLE,
    SCALAR_CHAR,
    SCALAR_UNSIGNED,
    SCALAR_UNSIGNED_LONG,
    SCALAR_COUNT,
} Scalar;

/* value/kind.h has the operations of each. */
typedef enum {
    TYPE_SCALAR,
    TYPE_STRING,
    TYPE_ARRAY,
    TYPE_LIST,
    TYPE_TREE,
    TYPE_CALLS,   /* of a design problem's methods */
    TYPE_REPLIES, /* what its constructor and each call returned */
    /* These are only ever the items of the three above. */
    TYPE_NODE,
    TYPE_CALL,
    TYPE_REPLY,
    TYPE_KIND_COUNT,
} TypeKind;

/* The most that sequences nest, as in string[][]. */
enum { TYPE_MAX_DEPTH = 3 };

typedef struct Type {
    TypeKind kind;
    Scalar scalar; /* at the bottom */
    union {
        const struct Type *item;     /* of an array */
        const struct Design *design; /* of calls */
    };
} Type;

#define STRING_TYPE ((Type){.kind = TYPE_STRING, .scalar = SCALAR_CHAR})
/* An initialiser for an array of scalars, strings, lists or trees. */
#define ARRAY_OF(item_kind, its_scalar)                                                                                \
    { .kind = TYPE_ARRAY, .scalar = (its_scalar), .item = &(const Type){.kind = (item_kind), .scalar = (its_scalar)}, }

/* Of integers in each innermost sequence. A tree's nodes count from left to right. */
typedef enum {
    ORDER_ANY,
    ORDER_ASCENDING,
    ORDER_ROTATED, /* ascending once some items are moved from the front to the back */
} Order;

typedef struct {
    const char *name;
    const char *size_name; /* the C parameter that carries an array's length, such as "numsSize" */
    Type type;
    Range lengths[TYPE_MAX_DEPTH]; /* outermost sequence first */
    bool ragged;                   /* the rows of a matrix may differ in length */
    Range values;                  /* of integers and bools */
    double real_min, real_max;     /* of doubles */
    const char *alphabet;          /* of chars */

    /* Constraints on integers, beyond their bounds. */
    Order order;
    bool distinct;  /* within each innermost sequence */
    bool has_first; /* each innermost sequence starts with `first` */
    int64_t first;
    const char *index_of; /* each is below the length of the parameter with this name */
    bool is_cycle;        /* not passed: the last node of the list before it links to this index, or -1 for none */
} Parameter;

typedef struct {
    const char *name;     /* as in a call: "getMin" */
    const char *function; /* in C: "counterGetTotal" */
    const Parameter *parameters;
    size_t parameter_count;
    bool returns;
    Scalar result;
    int64_t needs; /* it may be called only while the object holds this many items */
    int64_t adds;  /* to that number */
} Method;

/* The object of a design problem. Its constructor is the signature's function. */
typedef struct Design {
    const char *name;
    const char *destructor;
    const Method *methods;
    size_t method_count;
} Design;

typedef struct {
    Type type;
    /* If set, the function is void and fills a last parameter of this name, an array of output_length. */
    const char *output_name;
    int output_length;
    const Parameter *in_place;  /* if set, the answer is what the function leaves in this parameter */
    bool returns_length;        /* and it returns how many of its items count; else it is void */
    bool any_order;             /* of an array's items or a matrix's rows */
    bool any_order_within_rows; /* of a matrix */
    double tolerance;           /* of doubles, absolute or relative */
    bool exact_spaces;          /* in the stdin style, blanks that end a printed string are part of it */
    const char **choices;       /* if any, a string is one of these */
    size_t choice_count;
} Result;

/* In C, by LeetCode's conventions: an array is (T *a, int aSize), a matrix (T **a, int aSize, int *aColSize);
 * a returned array adds (int *returnSize), a returned matrix (int *returnSize, int **returnColumnSizes).
 * A design problem's parameters are its constructor's, then the calls; its result is the replies. */
typedef struct {
    const char *function;
    const char **aliases;
    size_t alias_count;
    const Parameter *parameters;
    size_t parameter_count;
    Result result;
} Signature;

/* From "int", "long long[]", "string", "double[][]", "tree" and so on. */
bool type_parse(const char *name, Type *type, Error *error);
/* Appends that name; "calls" and "replies" for a design's. */
void type_print(Type type, Buffer *out);
static inline Type type_scalar(Scalar scalar) { return (Type){.scalar = scalar}; }
/* Whether its value has items. */
bool type_is_sequence(Type type);
/* The type of a sequence's items. */
Type type_item(Type sequence);
/* What is left inside any arrays. */
Type type_base(Type type);
/* Whether it is a string itself, rather than an array of them. */
bool type_is_text(Type type);
/* Whether its base is a string. */
bool type_holds_text(Type type);
/* The arrays around its base: 0 for "string" or "list", 1 for an array, 2 for a matrix. */
int type_rank(Type type);
/* How many sequences nest in it, each with its bounds in a Parameter's `lengths`. */
int type_depth(Type type);

/* Any of the signed and unsigned ones, but neither bool nor char. */
bool scalar_is_integer(Scalar scalar);
/* As in C: "int", "long long", "bool" and so on. */
const char *scalar_c_name(Scalar scalar);
/* In C and on the wire. */
size_t scalar_bytes(Scalar scalar);
/* The integers that bounds may name. */
Range scalar_range(Scalar scalar);

/* NULL unless it is a design problem's. */
const Design *signature_design(const Signature *signature);
/* Whether a parameter or the result has this kind of base. */
bool signature_uses(const Signature *signature, TypeKind base);
/* The place of the parameter called `name`, or the number of parameters. */
size_t signature_find(const Signature *signature, const char *name);
/* A method as a function of its own, without the object. A void one has an int result. */
Signature method_signature(const Method *method);
/* As in `int largest(int *nums, int numsSize)`. For a design, all of its functions, one on each line. */
void signature_print(const Signature *signature, Buffer *out);
