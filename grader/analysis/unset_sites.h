/* Finds where a source makes memory without setting it, and marks those places for a FLAVOR_RECORDED program to fill.
 * It reads tokens, so it misses what macro_uses_expand leaves hidden; a wrong mark does not compile. */
#pragma once

#include "toolchain/source/source.h"

typedef enum { SITE_VARIABLE, SITE_ARRAY, SITE_BLOCK, SITE_RESULT } SiteKind;

typedef struct {
    SiteKind kind;
    const char *name; /* for a block, of what it is assigned to, or NULL; for a result, of its function */
    SourcePlace place;
} UnsetSite;

typedef struct {
    Source source; /* with the same lines */
    UnsetSite *sites;
    size_t site_count;
} MarkedSource;

/* With `marks_results`, the last sites are what each function gives if it reaches its closing brace. */
MarkedSource unset_sites_mark(const Source *source, bool marks_results, Arena *arena);
