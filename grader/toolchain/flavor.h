/* All that makes a Flavor: how it is compiled, and what its host holds. Lists have a space between each two words. */
#pragma once

#include "toolchain/toolchain.h"

typedef struct {
    const char *both;
    const char *gcc;
    const char *clang;
} CompilerFlags;

/* The symbols PREFIX NAME SUFFIX. */
typedef struct {
    const char *prefix;
    const char *names;
    const char *suffix;
} SymbolGroup;

typedef struct {
    CompilerFlags flags;
    const char *runtime; /* the object, built by .make/runtime.mk, that defines the grader_flavor_ functions */
    const char *host_flags;
    const char *host_task;  /* completes "the compiler cannot" */
    SymbolGroup wrappers;   /* a call of NAME goes to this symbol instead */
    SymbolGroup imports[8]; /* what the flags make nearly every program call */
} FlavorSpec;

extern const FlavorSpec FLAVORS[FLAVOR_COUNT];
/* What only a problem's own code may call. */
extern const char AUTHORING_FUNCTIONS[];
