/* cJSON with its sharp edges covered. */
#pragma once

#include "base/buffer.h"

#include <cjson/cJSON.h>

/* `SCOPED_JSON root = ...;` is deleted at the end of its scope. */
#define SCOPED_JSON __attribute__((cleanup(json_delete))) cJSON *

void json_delete(cJSON **json);
/* Refuses, as input errors that give the line: bad syntax, trailing text, NULs (\u0000 too), invalid UTF-8
 * and repeated keys. The caller deletes the result. */
bool json_parse(Bytes text, cJSON **json, Error *error);
void json_print(const cJSON *json, bool pretty, Buffer *out);

/* Lookups are case-sensitive, and `object` may be NULL. A missing or mistyped key gives NULL or the fallback. */
const cJSON *json_get(const cJSON *object, const char *key);
const char *json_text(const cJSON *object, const char *key);
double json_number(const cJSON *object, const char *key, double fallback);

/* Adds nothing when `text` is NULL. Invalid UTF-8 becomes U+FFFD. */
void json_add_text(cJSON *object, const char *key, const char *text);
/* Appends a new object to `array` and returns it. */
cJSON *json_push_object(cJSON *array);
