/* Each target feeds any bytes to one of our parsers and checks what must hold of the result. It returns NULL, or
 * the property that broke. libFuzzer drives them under `make fuzz`, and seeded mutations in the unit tests. */
#pragma once

#include "value/value.h"

#include <glob.h>

typedef struct {
    const char *name;
    const char *(*run)(Bytes data, Arena *arena);
    const char *seeds; /* a pattern, from the repository's root */
} FuzzTarget;

/* NULL if there is none. */
const FuzzTarget *fuzz_target_named(const char *name);
/* False if no file matches. The caller frees them with globfree. */
bool fuzz_find_seeds(const FuzzTarget *target, glob_t *files);

const char *fuzz_channel(Bytes data, Arena *arena);
const char *fuzz_claim(Bytes data, Arena *arena);
const char *fuzz_fault(Bytes data, Arena *arena);
const char *fuzz_object(Bytes data, Arena *arena);
const char *fuzz_package(Bytes data, Arena *arena);
const char *fuzz_problem(Bytes data, Arena *arena);
const char *fuzz_report(Bytes data, Arena *arena);
const char *fuzz_sheet(Bytes data, Arena *arena);
const char *fuzz_source(Bytes data, Arena *arena);
const char *fuzz_tokens(Bytes data, Arena *arena);
const char *fuzz_trace(Bytes data, Arena *arena);
const char *fuzz_values(Bytes data, Arena *arena);

/* Takes what comes before the next `separator` off the front of `data`. */
Bytes fuzz_take(Bytes *data, char separator, Arena *arena);
bool fuzz_is_utf8(const char *text);
/* Whether `error` blames the input, in words. */
bool fuzz_is_refusal(const Error *error);

/* NULL if valid `arguments` come back the same from each notation that they can be written in; else which fails. */
const char *arguments_survive(const Signature *signature, const Value *arguments, Arena *arena);
/* From a line such as "int[] string_ bool[][]~ > int": _ allows spaces and ~ ragged rows. The bounds are wide.
 * "int calls > replies" is a design: a Box with put(key, word), get(key), and pop(), which needs an item. */
bool signature_from_line(Bytes line, Arena *arena, Signature *signature);
