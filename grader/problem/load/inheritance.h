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
} Inheritance;

/* `SCOPED_INHERITANCE chain = {0};` is freed at the end of its scope. */
#define SCOPED_INHERITANCE __attribute__((cleanup(inheritance_free))) Inheritance

/* Each file may hold only the NULL-terminated `keys`. A parent is a sibling folder, or else a built-in problem. */
bool inheritance_read(const char *folder, const char *const *keys, Arena *arena, Inheritance *chain, Error *error);
void inheritance_free(Inheritance *chain);
/* The folder whose file has the last word on `key`. */
const char *inheritance_origin(const Inheritance *chain, const char *key);
/* Puts the name of that file before the error's message, and is false. */
bool inheritance_name_file(const Inheritance *chain, const char *key, Error *error);
