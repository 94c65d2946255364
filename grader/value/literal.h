/* Values as people type them, and as JSON. */
#pragma once

#include "base/json.h"
#include "value/value.h"

/* Reads `[5,3,7]`, `5 3 7`, `5, 3, 7`, `nums = [5, 3, 7]`, `s = "ab", k = 2`, a design's two lists or
 * the stdin format, and checks the bounds. Fails with an input error. */
bool literal_read_arguments(const Signature *signature, Bytes text, Arena *arena, Value **arguments, Error *error);
/* One line that literal_read_arguments takes: `[5,3,7]` for one parameter, `s = "ab", k = 2` for more. */
void literal_write_arguments(const Signature *signature, const Value *arguments, Buffer *out);
/* As in `[[1,2],[3]]` or `"ab"`. */
void literal_write(Type type, Value value, Buffer *out);

/* An object by parameter name. Numbers beyond 15 digits are strings. The caller deletes it. */
cJSON *arguments_to_json(const Signature *signature, const Value *arguments);
cJSON *value_to_json(Type type, Value value);
/* Checks the types, not the bounds. */
bool arguments_from_json(const Signature *signature, const cJSON *json, Arena *arena, Value **arguments, Error *error);
bool value_from_json(Type type, const cJSON *json, Arena *arena, Value *value, Error *error);
