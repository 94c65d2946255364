/* Binary trees, and their nodes. On the wire they go from left to right, and in all text from the top. */
#include "value/kind.h"
#include "value/scalar.h"
#include "value/tree.h"
#include "value/wire.h"

static const Type NODE_VALUE = {.scalar = SCALAR_INT};
static const Value NULL_NODE = {.level = NO_NODE};

TreeLinks tree_links(Value tree, Arena *arena) {
    TreeLinks links = {arena_alloc(arena, tree.count, sizeof *links.children), ARENA_NEW(arena, size_t, tree.count)};
    size_t *spine = links.from_top, height = 0; /* the right edge so far, which leaves the root in place */
    for (size_t node = 0; node < tree.count; node++) {
        links.children[node][0] = links.children[node][1] = NO_NODE;
        while (height > 0 && tree.items[spine[height - 1]].level > tree.items[node].level)
            links.children[node][0] = spine[--height];
        if (height > 0)
            links.children[spine[height - 1]][1] = node;
        spine[height++] = node;
    }
    for (size_t next = 0, found = 1; next < tree.count; next++)
        for (int side = 0; side < 2; side++)
            if (links.children[links.from_top[next]][side] != NO_NODE)
                links.from_top[found++] = links.children[links.from_top[next]][side];
    return links;
}

void tree_settle(Value tree) {
    SCOPED_ARENA scratch = {0};
    TreeLinks links = tree_links(tree, &scratch);
    if (tree.count > 0)
        tree.items[links.from_top[0]].level = 0;
    for (size_t i = 0; i < tree.count; i++)
        for (size_t node = links.from_top[i], side = 0; side < 2; side++)
            if (links.children[node][side] != NO_NODE)
                tree.items[links.children[node][side]].level = tree.items[node].level + 1;
}

Value tree_to_levels(Value tree, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    TreeLinks links = tree_links(tree, &scratch);
    Value levels = {.items = ARENA_NEW(arena, Value, 2 * tree.count + 1)};
    if (tree.count > 0)
        levels.items[levels.count++].integer = tree.items[links.from_top[0]].integer;
    for (size_t i = 0; i < 2 * tree.count; i++) {
        size_t child = links.children[links.from_top[i / 2]][i % 2];
        levels.items[levels.count++] = child == NO_NODE ? NULL_NODE : (Value){.integer = tree.items[child].integer};
    }
    while (levels.count > 0 && levels.items[levels.count - 1].level == NO_NODE)
        levels.count--;
    return levels;
}

bool tree_from_levels(Value levels, Arena *arena, Value *tree, Error *error) {
    SCOPED_ARENA scratch = {0};
    /* The children of the nth node that is not null are the items 2n + 1 and 2n + 2. */
    size_t *first_child = ARENA_NEW(&scratch, size_t, levels.count), count = 0;
    for (size_t i = 0; i < levels.count; i++) {
        if (levels.items[i].level == NO_NODE)
            continue;
        if (i > 2 * count)
            return fail_input(error, "item %zu has no parent: a null has no children, so leave theirs out", i + 1);
        first_child[i] = 2 * count++ + 1;
    }
    *tree = (Value){.items = ARENA_NEW(arena, Value, count)};
    size_t *waiting = ARENA_NEW(&scratch, size_t, count), *depths = ARENA_NEW(&scratch, size_t, levels.count);
    for (size_t at = 0, height = 0, depth = 0; tree->count < count; depth++) {
        if (at < levels.count && levels.items[at].level != NO_NODE) {
            depths[waiting[height++] = at] = depth;
            at = first_child[at];
        } else {
            size_t node = waiting[--height];
            tree->items[tree->count++] = (Value){.integer = levels.items[node].integer, .level = depth = depths[node]};
            at = first_child[node] + 1;
        }
    }
    return true;
}

static void write_literal(Type type, Value tree, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    sequence_write_literal(type, tree_to_levels(tree, &scratch), out);
}

static bool parse_literal(LiteralParser *parser, Type type, Value *tree) {
    return sequence_parse_literal(parser, type, tree) && tree_from_levels(*tree, parser->arena, tree, parser->error);
}

static cJSON *to_json(Type type, Value tree) {
    SCOPED_ARENA scratch = {0};
    return sequence_to_json(type, tree_to_levels(tree, &scratch));
}

static bool from_json(Type type, const cJSON *json, Arena *arena, Value *tree, Error *error) {
    return sequence_from_json(type, json, arena, tree, error) && tree_from_levels(*tree, arena, tree, error);
}

static void write_node_literal(Type type, Value node, Buffer *out) {
    if (node.level == NO_NODE)
        buffer_puts(out, "null");
    else
        scalar_write(type.scalar, node, out);
}

static bool write_stream(Type type, Bytes *wire, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    Value tree;
    if (!sequence_take_wire(type, wire, &scratch, &tree))
        return false;
    Value levels = tree_to_levels(tree, &scratch);
    buffer_printf(out, "%zu\n", levels.count);
    for (size_t i = 0; i < levels.count; i++) {
        buffer_puts(out, i > 0 ? " " : "");
        write_node_literal(type, levels.items[i], out);
    }
    buffer_putc(out, '\n');
    return true;
}

static bool read_stream(StreamReader *reader, Type type, Value *tree) {
    return sequence_read_stream(reader, type, tree) && tree_from_levels(*tree, reader->arena, tree, reader->error);
}

const Kind TREE_KIND = {
    .least_wire_bytes = WIRE_COUNT_BYTES,
    .write_wire = sequence_write_wire,
    .take_wire = sequence_take_wire,
    .write_literal = write_literal,
    .parse_literal = parse_literal,
    .to_json = to_json,
    .from_json = from_json,
    .write_stream = write_stream,
    .read_stream = read_stream,
    .compare = sequence_compare,
    .picture = tree_picture,
    .mutate = tree_mutate,
};

static void write_node_wire(Type type, Value node, Buffer *out) {
    (void)type;
    wire_write(NODE_VALUE, node, out);
    wire_write_count(node.level, out);
}

static bool take_node_wire(Type type, Bytes *wire, Arena *arena, Value *node) {
    (void)arena;
    Value level;
    if (!wire_take_scalar(type.scalar, wire, node) || !wire_take_scalar(SCALAR_UNSIGNED, wire, &level))
        return false;
    node->level = (size_t)level.integer;
    return true;
}

static bool read_node(Bytes word, bool exact, Value *node, Error *error) {
    *node = NULL_NODE;
    return word_spells(word, "null") || scalar_read(NODE_VALUE.scalar, word, exact, node, error);
}

static bool parse_node_literal(LiteralParser *parser, Type type, Value *node) {
    (void)type;
    Bytes word;
    return parser_take_word(parser, &word) && read_node(word, false, node, parser->error);
}

static cJSON *node_to_json(Type type, Value node) {
    (void)type;
    return node.level == NO_NODE ? memory_or_exit(cJSON_CreateNull()) : SCALAR_KIND.to_json(NODE_VALUE, node);
}

static bool node_from_json(Type type, const cJSON *json, Arena *arena, Value *node, Error *error) {
    (void)type;
    *node = NULL_NODE;
    return cJSON_IsNull(json) || SCALAR_KIND.from_json(NODE_VALUE, json, arena, node, error);
}

static bool read_node_stream(StreamReader *reader, Type type, Value *node) {
    (void)type;
    Bytes word;
    return reader_take_word(reader, &word) && read_node(word, reader->exact_words, node, reader->error);
}

static int compare_nodes(Type type, Value left, Value right, double tolerance) {
    int order = (left.level > right.level) - (left.level < right.level);
    return order != 0 ? order : SCALAR_KIND.compare(type, left, right, tolerance);
}

/* Only a whole tree can be written in the stdin format. */
const Kind NODE_KIND = {
    .least_wire_bytes = 2 * WIRE_COUNT_BYTES,
    .is_word = true,
    .write_wire = write_node_wire,
    .take_wire = take_node_wire,
    .write_literal = write_node_literal,
    .parse_literal = parse_node_literal,
    .to_json = node_to_json,
    .from_json = node_from_json,
    .read_stream = read_node_stream,
    .compare = compare_nodes,
};
