#include "problem/load/constants.h"

#include "base/buffer.h"

#include <ctype.h>
#include <string.h>

/* Keeps a small file from growing without end. */
enum { MAX_MARKS = 2000 };

/* For NAME or NAME.VARIANT; a constant that is no map is its own variant "value". NULL if the mark stays as it is. */
static const char *replacement(const YamlFile *metadata, char *mark, Arena *arena) {
    const char *name = strsep(&mark, "."), *variant = mark ?: "value";
    const yaml_node_t *value = yaml_file_get(metadata, yaml_file_get(metadata, metadata->root, "constants"), name);
    if (value && (value->type == YAML_MAPPING_NODE || strcmp(variant, "value") != 0))
        value = yaml_file_get(metadata, value, variant);
    if (value)
        return yaml_file_words(metadata, value, arena);
    return strcmp(name, "nextsample") == 0 || strcmp(name, "remainingsamples") == 0 ? "" : NULL;
}

Bytes constants_apply(const YamlFile *metadata, Bytes text, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    Buffer out = {0};
    const char *copied = text.data;
    int marks = 0;
    for (const char *mark = strstr(copied, "{{"); mark && marks < MAX_MARKS; mark = strstr(mark + 1, "{{")) {
        const char *name = mark + 2, *end = name;
        while (isalnum((unsigned char)*end) || *end == '_' || *end == '.')
            end++;
        if (strncmp(end, "}}", 2) != 0)
            continue;
        const char *value = replacement(metadata, arena_copy(&scratch, name, (size_t)(end - name)), &scratch);
        marks++;
        if (value) {
            buffer_append(&out, copied, (size_t)(mark - copied));
            buffer_puts(&out, value);
            copied = end + 2;
        }
    }
    buffer_append(&out, copied, (size_t)(text.data + text.size - copied));
    return buffer_finish(&out, arena);
}
