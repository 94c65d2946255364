/* From a source and a shim to OBJECT_FILE in a build directory. */
#pragma once

#include "toolchain/messages.h"
#include "toolchain/tools.h"

#define OBJECT_FILE "submission.o"

typedef enum {
    COMPILED,
    COMPILE_SHIM_FAILED, /* the source is sound, but does not define what the shim calls */
    COMPILE_SOURCE_FAILED,
} CompileEnd;

typedef struct {
    CompileEnd end;
    const char *limit_passed; /* as from tool_limit_passed */
    Bytes output;             /* the compiler's raw output on the source, without those on the shim */
} Compilation;

/* Tries the preludes until one suits the source. `shim` may be empty. */
bool compile_source(const BuildDir *dir, const BuildRequest *request, const char *shim, Compilation *compilation,
                    Error *error);
/* After compile_source has compiled: does it again, with code that reaches variables beyond 2 GiB. */
bool compile_for_huge_data(const BuildDir *dir, const BuildRequest *request, RunResult *run, Error *error);
/* Compiles a program that is known to be right, and needs no symbol; fails, as an internal error, if the compiler
 * cannot. */
bool compile_known_good(const BuildDir *dir, Flavor flavor, Error *error);
void compile_hash_flags(Hasher *hasher);
