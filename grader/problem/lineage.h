/* A problem.json together with those that it extends, merged into one object. */
#pragma once

#include "base/json.h"

enum { MAX_GENERATIONS = 16 };

typedef struct {
    cJSON *merged;
    /* The problem's own first, then its parent's, and so on. */
    const char *folders[MAX_GENERATIONS];
    cJSON *files[MAX_GENERATIONS];
    size_t count;
} Lineage;

/* `SCOPED_LINEAGE lineage = {0};` is freed at the end of its scope. */
#define SCOPED_LINEAGE __attribute__((cleanup(lineage_free))) Lineage

/* Each file may hold only the NULL-terminated `keys`. A parent is a sibling folder, or else a built-in problem. */
bool lineage_read(const char *folder, const char *const *keys, Arena *arena, Lineage *lineage, Error *error);
void lineage_free(Lineage *lineage);
/* The folder whose file has the last word on `key`. */
const char *lineage_origin(const Lineage *lineage, const char *key);
/* Puts the name of that file before the error's message, and is false. */
bool lineage_blame(const Lineage *lineage, const char *key, Error *error);
