#include "problem/load/yaml_file.h"

#include "base/text.h"
#include "value/scalar.h"

/* libyaml's time grows with the square of the nesting, and aliases can repeat a long text many times. */
enum { YAML_LIMIT_BYTES = 64 * 1024, MAX_BRACKETS = 1000, MAX_WORDS_BYTES = 4096 };

static bool is_small(Bytes text) {
    size_t brackets = 0;
    for (size_t i = 0; i < text.size; i++)
        brackets += text.data[i] == '[' || text.data[i] == '{';
    return text.size <= YAML_LIMIT_BYTES && brackets <= MAX_BRACKETS;
}

static Bytes scalar_text(const yaml_node_t *node) {
    if (!node || node->type != YAML_SCALAR_NODE)
        return bytes_of("");
    return (Bytes){(const char *)node->data.scalar.value, node->data.scalar.length};
}

static bool is_null(const yaml_node_t *node) {
    Bytes text = scalar_text(node);
    return node->type == YAML_SCALAR_NODE && node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
           (text.size == 0 || bytes_equal(text, bytes_of("~")) || bytes_equal(text, bytes_of("null")));
}

static bool parse(Bytes text, YamlFile *file, Error *error) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        return fail_internal(error, "cannot start the YAML parser");
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.data, text.size);
    file->is_present = yaml_parser_load(&parser, &file->document);
    if (!file->is_present)
        error_set(error, ERROR_INPUT, "%s: line %zu is not valid YAML: %s", file->path, parser.problem_mark.line + 1,
                  parser.problem ? parser.problem : "no cause given");
    yaml_parser_delete(&parser);
    return file->is_present;
}

bool yaml_file_parse(const char *path, Bytes text, Arena *arena, YamlFile *file, Error *error) {
    file->path = text_printable_name(path, arena);
    if (!text.data)
        return true;
    if (!is_small(text))
        return fail_input(error, "%s is larger than %d bytes, or has more than %d brackets", file->path,
                          YAML_LIMIT_BYTES, MAX_BRACKETS);
    if (!parse(text, file, error))
        return false;
    const yaml_node_t *root = yaml_document_get_root_node(&file->document);
    file->root = root && !is_null(root) ? root : NULL;
    return !file->root || file->root->type == YAML_MAPPING_NODE ||
           fail_input(error, "%s must hold lines such as `key: value`", file->path);
}

void yaml_file_free(YamlFile *file) {
    if (file->is_present)
        yaml_document_delete(&file->document);
}

static const yaml_node_t *node_at(const YamlFile *file, int id) { return &file->document.nodes.start[id - 1]; }

const yaml_node_t *yaml_file_key(const YamlFile *file, const yaml_node_t *mapping, size_t index) {
    if (!mapping || mapping->type != YAML_MAPPING_NODE ||
        index >= (size_t)(mapping->data.mapping.pairs.top - mapping->data.mapping.pairs.start))
        return NULL;
    return node_at(file, mapping->data.mapping.pairs.start[index].key);
}

const yaml_node_t *yaml_file_get(const YamlFile *file, const yaml_node_t *mapping, const char *key) {
    const yaml_node_t *value = NULL;
    for (size_t i = 0; yaml_file_key(file, mapping, i); i++)
        if (bytes_equal(scalar_text(yaml_file_key(file, mapping, i)), bytes_of(key)))
            value = node_at(file, mapping->data.mapping.pairs.start[i].value);
    return value && !is_null(value) ? value : NULL;
}

static void append_words(Bytes text, Buffer *out) {
    for (Bytes word = word_take(&text); word.size > 0 && out->size < MAX_WORDS_BYTES; word = word_take(&text)) {
        buffer_puts(out, out->size > 0 ? " " : "");
        buffer_append(out, word.data, word.size);
    }
}

const char *yaml_file_words(const YamlFile *file, const yaml_node_t *node, Arena *arena) {
    SCOPED_BUFFER words = {0};
    append_words(scalar_text(node), &words);
    if (node && node->type == YAML_SEQUENCE_NODE)
        for (const int *item = node->data.sequence.items.start;
             item < node->data.sequence.items.top && words.size < MAX_WORDS_BYTES; item++)
            append_words(scalar_text(node_at(file, *item)), &words);
    return text_printable(buffer_view(&words), MAX_WORDS_BYTES, arena);
}

bool yaml_file_number(const YamlFile *file, const yaml_node_t *mapping, const char *key, double min, double max,
                      double *number, Error *error) {
    const yaml_node_t *node = yaml_file_get(file, mapping, key);
    return !node || (real_read(scalar_text(node), number) && *number >= min && *number <= max) ||
           fail_input(error, "%s: \"%s\" must be a number from %g to %g", file->path, key, min, max);
}
