/* Finds where a source makes memory without setting it, and marks those places for a FLAVOR_TRACED program to fill.
 * It reads tokens, so it misses what a macro hides; a wrong mark does not compile. */
#pragma once

#include "toolchain/source/source.h"

typedef enum { SITE_VARIABLE, SITE_ARRAY, SITE_BLOCK } SiteKind;

typedef struct {
    SiteKind kind;
    const char *name; /* for a block, of what it is assigned to, or NULL */
    SourcePlace place;
} UnsetSite;

typedef struct {
    Source source; /* with the same lines */
    UnsetSite *sites;
    size_t site_count;
} MarkedSource;

MarkedSource unset_sites_mark(const Source *source, Arena *arena);
