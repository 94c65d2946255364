/* Arrays and lists, and what other sequences share with them. */
#include "value/kind.h"
#include "value/scalar.h"
#include "value/wire.h"

void sequence_write_wire(Type type, Value value, Buffer *out) {
    wire_write_count(value.count, out);
    Type item = type_item(type);
    const Kind *kind = kind_of(item);
    for (size_t i = 0; i < value.count; i++)
        kind->write_wire(item, value.items[i], out);
}

bool sequence_take_wire(Type type, Bytes *wire, Arena *arena, Value *value) {
    if (!wire_take_count(type, wire, &value->count))
        return false;
    value->items = ARENA_NEW(arena, Value, value->count);
    Type item = type_item(type);
    const Kind *kind = kind_of(item);
    for (size_t i = 0; i < value->count; i++)
        if (!kind->take_wire(item, wire, arena, &value->items[i]))
            return false;
    return true;
}

void sequence_write_literal(Type type, Value value, Buffer *out) {
    Type item = type_item(type);
    buffer_putc(out, '[');
    for (size_t i = 0; i < value.count; i++) {
        buffer_puts(out, i > 0 ? "," : "");
        kind_of(item)->write_literal(item, value.items[i], out);
    }
    buffer_putc(out, ']');
}

bool sequence_parse_items(LiteralParser *parser, Type type, char closer, Value *value) {
    Type item = type_item(type);
    *value = (Value){0};
    while (parser_peek(parser) != closer) {
        if (parser_peek(parser) == '\0')
            return fail_input(parser->error, "the closing %c is missing", closer);
        if (!kind_of(item)->parse_literal(parser, item, ARENA_PUSH(parser->arena, value->items, value->count)))
            return false;
        parser_accept(parser, ',');
    }
    parser->at += closer != '\0';
    return true;
}

bool sequence_parse_literal(LiteralParser *parser, Type type, Value *value) {
    if (parser_accept(parser, '['))
        return sequence_parse_items(parser, type, ']', value);
    return parser_accept(parser, '{') ? sequence_parse_items(parser, type, '}', value)
                                      : parser_fail_expecting(parser, "a list in [brackets]");
}

cJSON *sequence_to_json(Type type, Value value) {
    Type item = type_item(type);
    cJSON *array = memory_or_exit(cJSON_CreateArray());
    for (size_t i = 0; i < value.count; i++)
        cJSON_AddItemToArray(array, kind_of(item)->to_json(item, value.items[i]));
    return array;
}

bool sequence_from_json(Type type, const cJSON *json, Arena *arena, Value *value, Error *error) {
    if (!cJSON_IsArray(json))
        return fail_input(error, "expected a list in [brackets]");
    Type item = type_item(type);
    *value = (Value){.items = ARENA_NEW(arena, Value, (size_t)cJSON_GetArraySize(json))};
    for (const cJSON *child = json->child; child; child = child->next)
        if (!kind_of(item)->from_json(item, child, arena, &value->items[value->count++], error))
            return fail_within(error, "item %zu", value->count);
    return true;
}

bool sequence_write_stream_items(Type type, size_t count, Bytes *wire, Buffer *out) {
    Type item = type_item(type);
    const Kind *kind = kind_of(item);
    if (item.kind == TYPE_SCALAR && item.scalar == SCALAR_INT && count > 0 && count <= wire->size / sizeof(int32_t)) {
        scalar_write_ints(wire->data, count, out);
        *wire = (Bytes){wire->data + count * sizeof(int32_t), wire->size - count * sizeof(int32_t)};
        return true;
    }
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && kind->is_word)
            buffer_putc(out, ' ');
        if (!kind->write_stream(item, wire, out))
            return false;
    }
    if (kind->is_word)
        buffer_putc(out, '\n');
    return true;
}

bool sequence_write_stream(Type type, Bytes *wire, Buffer *out) {
    size_t count;
    if (!wire_take_count(type, wire, &count))
        return false;
    scalar_write(SCALAR_LONG, (Value){.integer = (int64_t)count}, out);
    buffer_putc(out, '\n');
    return sequence_write_stream_items(type, count, wire, out);
}

bool sequence_read_stream_items(StreamReader *reader, Type type, size_t count, Value *value) {
    if (!reader_make_items(reader, count, value))
        return false;
    Type item = type_item(type);
    for (size_t i = 0; i < count; i++)
        if (!kind_of(item)->read_stream(reader, item, &value->items[i]))
            return fail_within(reader->error, "item %zu of %zu", i + 1, count);
    return true;
}

bool sequence_read_stream(StreamReader *reader, Type type, Value *value) {
    size_t count;
    return reader_take_count(reader, &count) && sequence_read_stream_items(reader, type, count, value);
}

int sequence_compare(Type type, Value left, Value right, double tolerance) {
    Type item = type_item(type);
    const Kind *kind = kind_of(item);
    int order = (left.count > right.count) - (left.count < right.count);
    for (size_t i = 0; i < left.count && i < right.count; i++) {
        int item_order = kind->compare(item, left.items[i], right.items[i], tolerance);
        if (item_order != 0)
            return item_order;
    }
    return order;
}

Value *sequence_insert(Value *sequence, size_t place, size_t count, Arena *arena) {
    Value *items = ARENA_NEW(arena, Value, sequence->count + count);
    for (size_t i = 0; i < sequence->count; i++)
        items[i < place ? i : i + count] = sequence->items[i];
    *sequence = (Value){.items = items, .count = sequence->count + count};
    return items + place;
}

#define SEQUENCE_OPERATIONS                                                                                            \
    .least_wire_bytes = WIRE_COUNT_BYTES, .write_wire = sequence_write_wire, .take_wire = sequence_take_wire,          \
    .write_literal = sequence_write_literal, .parse_literal = sequence_parse_literal, .to_json = sequence_to_json,     \
    .from_json = sequence_from_json, .write_stream = sequence_write_stream, .read_stream = sequence_read_stream,       \
    .compare = sequence_compare

const Kind ARRAY_KIND = {SEQUENCE_OPERATIONS};
const Kind LIST_KIND = {SEQUENCE_OPERATIONS, .picture = list_picture, .mutate = list_mutate};
const Kind CALLS_KIND = {SEQUENCE_OPERATIONS, .mutate = calls_mutate};
