/* The parameters of a function or a method in problem.json. */
#pragma once

#include "base/json.h"
#include "value/type.h"

/* A name that C allows. */
bool c_name_from_json(const cJSON *json, Arena *arena, const char **name, Error *error);
bool field_c_name(const cJSON *object, const char *key, Arena *arena, const char **name, Error *error);
bool field_type(const cJSON *object, const char *key, Arena *arena, Type *type, Error *error);

/* Reads the "parameters" of `object`, if any, into the signature, with room for one more. */
bool parameters_read(const cJSON *object, Arena *arena, Signature *signature, Error *error);
/* Fails if two parameters in C, the result's among them, would have one name. */
bool parameters_check_names(const Signature *signature, Error *error);
