/* The C text that is compiled after a source, in the same file, and joins it to the driver (runtime/driver.h).
 * A shim compiles only if the source defines what it calls, with a compatible signature. */
#pragma once

#include "value/type.h"

/* The file name that a shim's own errors carry. */
#define SHIM_FILE "<grader>"
/* A function's shim defines this if the function's result is narrower than the problem's. */
#define SHIM_NARROW_RESULT "__grader_narrow_result"

/* Calls the function `name`. */
const char *shim_for_function(Bytes source, const Signature *signature, const char *name, bool may_return_null,
                              Arena *arena);

/* What a function's shim failed on. */
typedef struct {
    const char *function; /* NULL if it was the source's own struct for nodes */
    const char *wanted;   /* that function's signature, or the struct's definition */
} ShimMisfit;

/* From the compiler's `output` on the shim for `name`. */
ShimMisfit shim_misfit(const Signature *signature, const char *name, Bytes output, Arena *arena);

const char *shim_for_main(void);
const char *shim_for_generator(void);
