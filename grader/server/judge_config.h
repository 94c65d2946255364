/* The settings of judging, which the server publishes in the store so that every worker judges alike. */
#pragma once

#include "judge/judge.h"
#include "store/database.h"

typedef struct {
    const Problem **items; /* sorted by id */
    Digest *fingerprints;  /* the same on every machine that has the same files */
    size_t count;
} Problems;

typedef struct {
    uint64_t seed;
    JudgeOptions options; /* feedback, quick and the limits */
    Problems problems;
} JudgeConfig;

bool problems_load(const Catalog *catalog, Arena *arena, Problems *problems, Error *error);
/* Drops all but those named; an unknown id is an input error. */
bool problems_keep(Problems *problems, const char *const *ids, size_t id_count, Error *error);
/* False, with an input error that suggests the nearest id. */
bool problems_fail_unknown(const Problems *problems, const char *id, Error *error);
/* NULL if there is none. Unlike catalog_find, it never takes `id` for a path. */
const Problem *problems_find(const Problems *problems, const char *id);
/* `count` if there is none. */
size_t problems_index(const Problems *problems, const char *id);

/* The seed of this store's exams, drawn once. */
bool judge_config_secret_seed(Database *database, uint64_t *seed, Error *error);
bool judge_config_publish(Database *database, const JudgeConfig *config, Error *error);
/* The published settings, over a worker's `own` problems; without any problems if no server has run yet.
 * A version or a problem that differs from the server's is an input error. */
bool judge_config_accept(Database *database, const Problems *own, Arena *arena, JudgeConfig *config, Error *error);
