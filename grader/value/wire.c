#include "value/wire.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a scalar's wire bytes are the first bytes of its Value");

enum { COUNT_BYTES = 4 };

static const size_t SCALAR_BYTES[] = {
    [SCALAR_INT] = 4, [SCALAR_LONG] = 8, [SCALAR_BOOL] = 1, [SCALAR_DOUBLE] = 8, [SCALAR_CHAR] = 1,
};

void wire_write(Type type, Value value, Buffer *out) {
    if (type.depth == 0) {
        buffer_append(out, &value.integer, SCALAR_BYTES[type.scalar]);
        return;
    }
    uint32_t count = (uint32_t)value.count;
    buffer_append(out, &count, COUNT_BYTES);
    Type item = type_item(type);
    for (size_t i = 0; i < value.count; i++)
        wire_write(item, value.items[i], out);
}

static inline bool take(Bytes *wire, void *data, size_t size) {
    if (wire->size < size)
        return false;
    memcpy(data, wire->data, size);
    *wire = (Bytes){wire->data + size, wire->size - size};
    return true;
}

bool wire_take_scalar(Scalar scalar, Bytes *wire, Value *value) {
    *value = (Value){0};
    if (scalar == SCALAR_INT) {
        int32_t integer = 0;
        bool taken = take(wire, &integer, sizeof integer);
        value->integer = integer;
        return taken;
    }
    bool taken = take(wire, &value->integer, SCALAR_BYTES[scalar]);
    if (scalar == SCALAR_BOOL)
        value->integer = value->integer != 0;
    return taken;
}

bool wire_take_count(Type list, Bytes *wire, size_t *count) {
    uint32_t stated;
    if (!take(wire, &stated, COUNT_BYTES))
        return false;
    *count = stated;
    return stated <= wire->size / (list.depth > 1 ? COUNT_BYTES : SCALAR_BYTES[list.scalar]);
}

static bool take_value(Type type, Bytes *wire, Arena *arena, Value *value) {
    if (type.depth == 0)
        return wire_take_scalar(type.scalar, wire, value);
    if (!wire_take_count(type, wire, &value->count))
        return false;
    value->items = ARENA_NEW(arena, Value, value->count);
    Type item = type_item(type);
    for (size_t i = 0; i < value->count; i++)
        if (!take_value(item, wire, arena, &value->items[i]))
            return false;
    return true;
}

bool wire_read(Type type, Bytes wire, Arena *arena, Value *value, Error *error) {
    if (!take_value(type, &wire, arena, value))
        return fail_input(error, "the value ends early");
    return wire.size == 0 || fail_input(error, "%zu spare bytes follow the value", wire.size);
}

Bytes wire_from_arguments(const Signature *signature, const Value *arguments, Arena *arena) {
    Buffer wire = {0};
    for (size_t i = 0; i < signature->parameter_count; i++)
        wire_write(signature->parameters[i].type, arguments[i], &wire);
    return buffer_finish(&wire, arena);
}

bool wire_to_arguments(const Signature *signature, Bytes wire, Arena *arena, Value **arguments, Error *error) {
    *arguments = ARENA_NEW(arena, Value, signature->parameter_count);
    for (size_t i = 0; i < signature->parameter_count; i++)
        if (!take_value(signature->parameters[i].type, &wire, arena, &(*arguments)[i]))
            return fail_input(error, "%s is missing or ends early", signature->parameters[i].name);
    return wire.size == 0 || fail_input(error, "%zu spare bytes follow the last argument", wire.size);
}
