/* Reading the keys of a JSON object strictly. Every error names the key and what it allows. A key that is absent
 * or null leaves the output as it is, so callers set the default first. */
#pragma once

#include "base/json.h"
#include "base/range.h"

typedef struct {
    const char **items;
    size_t count;
} Texts;

/* NULL if the key is absent or null. */
const cJSON *field(const cJSON *object, const char *key);
/* Fails unless `object` is an object with only the NULL-terminated `keys`; a misspelt key suggests the right one. */
bool fields_check(const cJSON *object, const char *const *keys, const char *complaint, Error *error);
static inline bool fields_only(const cJSON *object, const char *const *keys, Error *error) {
    return fields_check(object, keys, "no key", error);
}
/* Fails with "KEY is missing; it is MEANING". */
bool field_needed(const cJSON *object, const char *key, const char *meaning, Error *error);

/* One line of text. */
bool field_text(const cJSON *object, const char *key, Arena *arena, const char **text, Error *error);
/* Text of any length, and a list of such texts. */
bool field_prose(const cJSON *object, const char *key, Arena *arena, const char **text, Error *error);
bool field_texts(const cJSON *object, const char *key, Arena *arena, Texts *texts, Error *error);
bool field_choice(const cJSON *object, const char *key, const char *const *choices, const char **text, Error *error);
bool field_flag(const cJSON *object, const char *key, bool *flag, Error *error);
bool field_integer(const cJSON *object, const char *key, Range allowed, int64_t *integer, Error *error);
bool field_real(const cJSON *object, const char *key, double min, double max, double *real, Error *error);
/* `[MIN, MAX]`, or one number for both. */
bool field_range(const cJSON *object, const char *key, Range allowed, Range *range, Error *error);
/* Gives the number of items, 0 if the key is absent. */
bool field_list(const cJSON *object, const char *key, size_t limit, size_t *count, Error *error);

/* A JSON number, or digits in quotes for integers that a double cannot hold. */
bool integer_from_json(const cJSON *json, Range allowed, int64_t *integer, Error *error);
