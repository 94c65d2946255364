/* Types and signatures as C spells them. */
#pragma once

#include "value/type.h"

/* A problem's own validator or checker takes calls as long long[][], and replies as string[]. Their wire bytes are
 * the same. Every other type is itself. */
Type type_in_c(Type type);
/* "int", "char" for a string, "struct ListNode" for a list: what is left of the type without its stars. */
const char *type_c_base(Type type);
/* Appends the start of a C declaration, ready for a name: "int ", "char **". */
void type_print_c(Type type, Buffer *out);

/* How many of the parameters are passed to the function, or to a design's constructor, counting any cycle. */
size_t signature_passed_count(const Signature *signature);
/* Of the functions that signature_print gives, the first; for a design, the constructor. */
void signature_print_function(const Signature *signature, Buffer *out);
/* NULL stands for the destructor. */
void method_print(const Design *design, const Method *method, Buffer *out);

/* The structs that a source may rely on, or else define itself. */
typedef struct {
    TypeKind kind;
    const char *tag;
    const char *links[2]; /* the members beside `val`; a list has one */
} NodeStruct;

enum { NODE_STRUCT_COUNT = 2 };
extern const NodeStruct NODE_STRUCTS[NODE_STRUCT_COUNT];

void node_struct_write(const NodeStruct *node, Buffer *out);
/* Defines those that the signature uses. */
void node_structs_write(const Signature *signature, Buffer *out);
