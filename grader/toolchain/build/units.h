/* A source's .c files as objects, one of them with the shim that joins the program to the driver.
 *
 * A guess from the tokens says what to call, and is nearly always right at the first compile. It is only ever trusted
 * when that compile proves it; otherwise the preprocessor's output and the objects' symbols say where things are. */
#pragma once

#include "toolchain/build/expansion.h"
#include "toolchain/link/object.h"
#include "toolchain/source/shim.h"

typedef struct {
    Unit unit;
    const char *shim;
    Compilation compilation;
    const char *object_file;
    Object object;
    Expansion expansion; /* only where the guess was not proved */
} BuiltUnit;

typedef enum {
    UNITS_READY,
    UNITS_PASSED_LIMIT,
    UNITS_NOT_COMPILED,
    UNITS_NOT_READABLE, /* an object is beyond object_read */
    UNITS_TOO_LARGE,    /* their static data */
    UNITS_WITHOUT_ENTRY,
} UnitsEnd;

typedef struct {
    UnitsEnd end;
    const char *limit_passed;
    BuiltUnit *units;
    size_t count;
    Style style;
    Object merged;
    /* If the problem's function is defined but cannot be called: what does not fit. A missing method has no line. */
    ShimMisfit misfit;
    SourcePlace misfit_place;
} Units;

bool units_compile(const BuildDir *dir, const BuildRequest *request, bool inlines_as_c99, Units *units, Error *error);
/* Adds all that the request's signature means for a build. */
void units_hash_signature(Hasher *hasher, const BuildRequest *request);
