/* Writing a C program that calls a problem's function and prints the answer: what starters and callers share. */
#pragma once

#include "value/type.h"

typedef struct {
    const Signature *signature;
    /* Around somebody's own source: its helpers get a prefix, compatible types are cast, and a result may be endless.
     */
    bool wraps_source;
    bool reads_lines; /* so each scanf must be followed by reading the rest of its line */
    int depth;
    Buffer text;
    Arena *arena;
} CWriter;

/* One statement, indented by the braces so far. */
void c_line(CWriter *writer, const char *format, ...) PRINTF_LIKE(2);
/* As from type_print_c. */
const char *c_type(CWriter *writer, Type type);
/* `name`, with underscores added if a parameter has it. */
const char *c_fresh(CWriter *writer, const char *name);

/* The functions that print a list or tree, if the result needs one. */
void c_write_printers(CWriter *writer);
/* The arguments of a call, given a variable for each parameter and size. */
const char *c_arguments(CWriter *writer);
/* With those variables: links a list into its cycle, if it has one. */
void c_write_cycles(CWriter *writer);
/* Calls `function` with them, and prints the answer in the stdin format. For a design, that makes `obj`. */
void c_write_call(CWriter *writer, const char *function);
/* Calls a method of `obj` and prints its reply. `arguments` has a comma before each. */
void c_write_method_call(CWriter *writer, const Method *method, const char *arguments);
