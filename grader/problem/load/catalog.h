/* Finding and loading problems: the built-in ones and those in the user's folders. */
#pragma once

#include "problem/problem.h"
#include "sandbox/sandbox.h"

typedef struct {
    const char *const *folders; /* from --problems: each a problem, or a folder of problems */
    size_t folder_count;
    const char *validator_flags; /* for plain problems, or NULL */
    SandboxOptions sandbox;      /* for unpacking zips, whose files last as long as the arena */
    bool has_time_limit;         /* the user sets one, so none is derived from a package's accepted solutions */
    bool ids_only;               /* a name is never taken for a path: for names that strangers send */
    bool own_only;               /* the built-in problems are left out */
    /* Optional: hears the warnings of each problem that is found, and of each that a list skips. */
    void (*on_warning)(void *context, const char *warning);
    void *warning_context;
} Catalog;

/* `name` is an id, a folder or a zip. An id is looked for in the user's folders, then among the built-in problems,
 * then in the working folder; but a problem there wins over a built-in one with `since`. An unknown id suggests the
 * nearest. Faults are input errors. */
bool catalog_find(const Catalog *catalog, const char *name, Arena *arena, const Problem **problem, Error *error);
/* Every problem, sorted by `since` and then by id.
 * One that needs an unsupported feature is skipped. */
bool catalog_list(const Catalog *catalog, Arena *arena, const Problem ***problems, size_t *count, Error *error);
/* The ids alone, in no order; no problem is read. */
bool catalog_ids(const Catalog *catalog, Arena *arena, const char ***ids, size_t *count, Error *error);
