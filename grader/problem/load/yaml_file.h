/* A package's small YAML files, read with libyaml. */
#pragma once

#include "base/arena.h"

#include <yaml.h>

typedef struct {
    const char *path; /* for messages */
    yaml_document_t document;
    const yaml_node_t *root; /* a mapping; NULL if the file is absent or empty */
    bool is_present;
} YamlFile;

/* `SCOPED_YAML file = {0};` is freed at the end of its scope. */
#define SCOPED_YAML __attribute__((cleanup(yaml_file_free))) YamlFile

/* `text` has NULL data if the file is absent. */
bool yaml_file_parse(const char *path, Bytes text, Arena *arena, YamlFile *file, Error *error);
void yaml_file_free(YamlFile *file);

/* NULL if `mapping` is none, lacks the key, or has null for it. */
const yaml_node_t *yaml_file_get(const YamlFile *file, const yaml_node_t *mapping, const char *key);
/* The key of a mapping's entry `index`; NULL past the end. */
const yaml_node_t *yaml_file_key(const YamlFile *file, const yaml_node_t *mapping, size_t index);
/* A scalar's text, or a sequence's scalars joined by spaces, made printable; "" for anything else. */
const char *yaml_file_words(const YamlFile *file, const yaml_node_t *node, Arena *arena);
/* Leaves `number` as it is if the key is absent. */
bool yaml_file_number(const YamlFile *file, const yaml_node_t *mapping, const char *key, double min, double max,
                      double *number, Error *error);
