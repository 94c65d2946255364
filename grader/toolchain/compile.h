/* One run of the compiler, on one .c file of a source, in a build directory. */
#pragma once

#include "toolchain/messages.h"
#include "toolchain/source/prelude.h"
#include "toolchain/tools.h"

#define OBJECT_FILE "submission.o"

/* A translation unit, and how it is compiled. */
typedef struct {
    size_t file; /* for source_file */
    Prelude prelude;
    bool inlines_as_c99; /* rather than as GNU C89 does, where a bare `inline` function always has a body */
    bool has_huge_data;  /* so its code must reach variables beyond 2 GiB */
} Unit;

typedef struct {
    bool succeeded;
    const char *limit_passed; /* as from tool_limit_passed */
    Bytes output;             /* raw */
    ErrorCounts errors;
} Compilation;

/* Puts in the directory what a unit may include. It comes before the rest. */
bool compile_prepare(const BuildDir *dir, const BuildRequest *request, Error *error);
/* Compiles the unit with `shim`, which may be empty, after it. `action` is further flags, such as "-c -o NAME". */
bool compile_unit(const BuildDir *dir, const BuildRequest *request, const Unit *unit, const char *shim,
                  const char *action, Compilation *compilation, Error *error);
/* Makes OBJECT_FILE from a program that is known to be right, and needs no symbol; fails, as an internal error, if
 * the compiler cannot. */
bool compile_known_good(const BuildDir *dir, Flavor flavor, Error *error);
void compile_hash_flags(Hasher *hasher);
