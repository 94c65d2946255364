/* The keys of problem.json that make up a Signature. Each function reads one key of `root`. */
#pragma once

#include "base/json.h"
#include "value/type.h"

enum { MAX_PARAMETERS = 8, MAX_LIST_LENGTH = 10000000 };

/* Or "class", which names the constructor. */
bool schema_read_function(const cJSON *root, Arena *arena, Signature *signature, Error *error);
bool schema_read_aliases(const cJSON *root, Arena *arena, Signature *signature, Error *error);
bool schema_read_parameters(const cJSON *root, Arena *arena, Signature *signature, Error *error);
/* After the parameters: "calls" and "methods", if there is a "class". */
bool schema_read_methods(const cJSON *root, Arena *arena, Signature *signature, Error *error);
/* After those. */
bool schema_read_result(const cJSON *root, Arena *arena, Signature *signature, Error *error);
