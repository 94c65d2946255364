#include "value/picture.h"

#include "value/kind.h"
#include "value/tree.h"
#include "value/wire.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_COLUMNS = 72, MOST_LEVELS = 10, MOST_NODES = MOST_COLUMNS / 2, MOST_WIRE_BYTES = 2048, NO_CYCLE = -1 };
#define INDENT "  "

void list_picture(Type type, Value list, int64_t cycle, Buffer *out) {
    (void)type;
    SCOPED_BUFFER nodes = {0};
    size_t target = 0;
    for (size_t i = 0; i < list.count && nodes.size <= MOST_COLUMNS; i++) {
        target = (int64_t)i == cycle ? nodes.size : target;
        buffer_printf(&nodes, "%" PRId64 " -> ", list.items[i].integer);
    }
    if (list.count == 0 || nodes.size > MOST_COLUMNS)
        return;
    if (cycle == NO_CYCLE) {
        buffer_printf(out, INDENT "%sNULL\n", nodes.data);
        return;
    }
    size_t corner = nodes.size - 2;
    buffer_printf(out, INDENT "%.*s+\n" INDENT "%*s^", (int)corner, nodes.data, (int)target, "");
    for (size_t column = target + 1; column < corner; column++)
        buffer_putc(out, '-');
    buffer_puts(out, "+\n");
}

/* Every node has columns of its own, in order from left to right, so that no two branches cross. */
void tree_picture(Type type, Value tree, int64_t cycle, Buffer *out) {
    (void)type, (void)cycle;
    if (tree.count == 0 || tree.count > MOST_NODES)
        return;
    SCOPED_ARENA scratch = {0};
    TreeLinks links = tree_links(tree, &scratch);
    const char *labels[MOST_NODES];
    size_t starts[MOST_NODES + 1] = {0}, depths[MOST_NODES] = {0};
    for (size_t i = 0; i < tree.count; i++) {
        labels[i] = arena_printf(&scratch, "%" PRId64, tree.items[i].integer);
        starts[i + 1] = starts[i] + strlen(labels[i]) + 1;
    }
    if (starts[tree.count] > MOST_COLUMNS)
        return;
    char canvas[2 * MOST_LEVELS][MOST_COLUMNS];
    size_t last_row = 0;
    memset(canvas, ' ', sizeof canvas);
    for (size_t i = 0; i < tree.count; i++) {
        size_t node = links.from_top[i], row = last_row = 2 * depths[node];
        if (depths[node] == MOST_LEVELS)
            return;
        memcpy(&canvas[row][starts[node]], labels[node], strlen(labels[node]));
        size_t left = links.children[node][0], right = links.children[node][1];
        if (left != NO_NODE) {
            memset(&canvas[row][starts[left + 1]], '_', starts[node] - starts[left + 1]);
            canvas[row + 1][starts[left + 1] - 1] = '/';
            depths[left] = depths[node] + 1;
        }
        if (right != NO_NODE) {
            memset(&canvas[row][starts[node + 1] - 1], '_', starts[right] - starts[node + 1]);
            canvas[row + 1][starts[right] - 1] = '\\';
            depths[right] = depths[node] + 1;
        }
    }
    for (size_t row = 0; row <= last_row; row++) {
        int width = MOST_COLUMNS;
        while (width > 0 && canvas[row][width - 1] == ' ')
            width--;
        buffer_printf(out, INDENT "%.*s\n", width, canvas[row]);
    }
}

static void draw(const char *label, Type type, Value value, int64_t cycle, Buffer *out) {
    enum { MOST_ITEMS = 4 };
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER drawn = {0};
    for (size_t i = 0; type_rank(type) == 1 && value.count <= MOST_ITEMS && i < value.count; i++)
        draw(arena_printf(&scratch, "%s[%zu]", label, i), type_item(type), value.items[i], NO_CYCLE, out);
    if (kind_of(type)->picture)
        kind_of(type)->picture(type, value, cycle, &drawn);
    if (drawn.size > 0)
        buffer_printf(out, "%s:\n%s", label, drawn.data);
}

void value_picture(const char *label, Type type, Value value, Buffer *out) { draw(label, type, value, NO_CYCLE, out); }

void arguments_picture(const Signature *signature, const Value *arguments, Buffer *out) {
    for (size_t i = 0; i < signature->parameter_count; i++) {
        bool has_cycle = i + 1 < signature->parameter_count && signature->parameters[i + 1].is_cycle;
        draw(signature->parameters[i].name, signature->parameters[i].type, arguments[i],
             has_cycle ? arguments[i + 1].integer : NO_CYCLE, out);
    }
}

static void draw_answer(const char *label, Type type, Bytes wire, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    Value answer;
    Error ignored;
    if (wire.data && wire.size <= MOST_WIRE_BYTES && wire_read(type, wire, &scratch, &answer, &ignored))
        value_picture(label, type, answer, out);
}

const char *test_picture(const Signature *signature, Bytes input, Bytes expected, Bytes got, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER drawn = {0};
    Value *arguments;
    Error ignored;
    if (input.size > MOST_WIRE_BYTES || !wire_to_arguments(signature, input, &scratch, &arguments, &ignored))
        return NULL;
    arguments_picture(signature, arguments, &drawn);
    draw_answer("expected", signature->result.type, expected, &drawn);
    if (!bytes_equal(got, expected))
        draw_answer("got", signature->result.type, got, &drawn);
    return drawn.size > 0 ? arena_copy(arena, drawn.data, drawn.size - 1) : NULL;
}
