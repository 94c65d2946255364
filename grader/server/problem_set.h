/* The problems that a server or a worker has. The owner's own are read at the start, so that a fault in one shows at
 * once. A built-in one is read when it is first asked for, so that the start does not grow with the library. */
#pragma once

#include "assignment/assignment.h"
#include "interview/interview.h"
#include "problem/load/catalog.h"

#include <pthread.h>

typedef struct {
    const char *id;
    bool is_own;               /* from --problems, or from an assignment's file */
    bool is_named;             /* by --only */
    bool is_only_assigned;     /* it came with an assignment's file, and is not for practice */
    _Atomic bool is_published; /* see judge_config_publish_problem */

    /* After problem_set_load. */
    const Problem *problem;
    Interview interview;
    Digest fingerprint; /* of all that a verdict depends on; the same on every machine that has the same files */
} ProblemEntry;

/* Safe from any thread once it is open. */
typedef struct {
    ProblemEntry *entries; /* sorted by id */
    size_t count;
    Catalog built_in;
    Arena *arena; /* used under the lock */
    pthread_mutex_t lock;
} ProblemSet;

/* The set is freed with `arena`. */
bool problem_set_open(const Catalog *catalog, Arena *arena, ProblemSet *set, Error *error);
/* Drops all but those that are named, by --only or by one of the assignments. Not while it is in use. */
void problem_set_keep_named(ProblemSet *set, const Assignment *assignments, size_t count);
/* NULL if there is none. Unlike catalog_find, it never takes `id` for a path. */
ProblemEntry *problem_set_entry(const ProblemSet *set, const char *id);
/* The same, or else an input error that suggests the nearest id. */
bool problem_set_find(const ProblemSet *set, const char *id, ProblemEntry **entry, Error *error);
bool problem_set_load(ProblemSet *set, ProblemEntry *entry, Error *error);
/* An input error that suggests the nearest of `ids`, or else lists them. */
bool fail_unknown_problem(const char *id, const char *const *ids, size_t count, Error *error);
