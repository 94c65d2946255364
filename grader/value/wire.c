#include "value/wire.h"

#include "value/kind.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a scalar's wire bytes are the first bytes of its Value");

void wire_write(Type type, Value value, Buffer *out) { kind_of(type)->write_wire(type, value, out); }

void wire_write_count(size_t count, Buffer *out) { buffer_append(out, &(uint32_t){(uint32_t)count}, WIRE_COUNT_BYTES); }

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
    bool taken = take(wire, &value->integer, scalar_bytes(scalar));
    if (scalar == SCALAR_BOOL)
        value->integer = value->integer != 0;
    return taken;
}

bool wire_take_count(Type sequence, Bytes *wire, size_t *count) {
    uint32_t stated;
    if (!take(wire, &stated, WIRE_COUNT_BYTES))
        return false;
    *count = stated;
    Type item = type_item(sequence);
    return stated <=
           wire->size / (item.kind == TYPE_SCALAR ? scalar_bytes(item.scalar) : kind_of(item)->least_wire_bytes);
}

bool wire_take_text(Bytes *wire, Bytes *text) {
    if (!wire_take_count(STRING_TYPE, wire, &text->size))
        return false;
    text->data = wire->data;
    *wire = (Bytes){wire->data + text->size, wire->size - text->size};
    return true;
}

static bool take_value(Type type, Bytes *wire, Arena *arena, Value *value) {
    return kind_of(type)->take_wire(type, wire, arena, value);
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
