/* One call of a design's method.
 * On the wire a call is an array of long long: the method's number, then each argument, a string as its length and
 * then its letters. */
#include "value/calls.h"
#include "value/kind.h"
#include "value/literal.h"
#include "value/scalar.h"
#include "value/wire.h"

enum { WORD_BYTES = sizeof(int64_t) };

Value call_new(const Design *design, size_t method, Arena *arena) {
    size_t count = 1 + design->methods[method].parameter_count;
    Value call = {.items = ARENA_NEW(arena, Value, count), .count = count};
    call.items[0].integer = (int64_t)method;
    return call;
}

bool call_start(const Design *design, Bytes name, Arena *arena, Value *call, Error *error) {
    for (size_t i = 0; i < design->method_count; i++) {
        if (bytes_equal(name, bytes_of(design->methods[i].name))) {
            *call = call_new(design, i, arena);
            return true;
        }
    }
    SCOPED_BUFFER names = {0};
    for (size_t i = 0; i < design->method_count; i++)
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", design->methods[i].name);
    return fail_input(error, "%s has no method \"%s\"; it has %s", design->name, word_shown(name, arena), names.data);
}

/* Of item `place` of a call, from 1. */
static Type argument_type(Type type, Value call, size_t place) {
    return call_method(type.design, call)->parameters[place - 1].type;
}

static void write_wire(Type type, Value call, Buffer *out) {
    size_t words = call.count;
    for (size_t i = 1; i < call.count; i++)
        words += type_is_text(argument_type(type, call, i)) ? call.items[i].count : 0;
    wire_write_count(words, out);
    for (size_t i = 0; i < call.count; i++) {
        Value item = call.items[i];
        bool is_text = i > 0 && type_is_text(argument_type(type, call, i));
        buffer_append(out, &(int64_t){is_text ? (int64_t)item.count : item.integer}, WORD_BYTES);
        for (size_t letter = 0; is_text && letter < item.count; letter++)
            buffer_append(out, &item.items[letter].integer, WORD_BYTES);
    }
}

static bool take_argument(Type type, Bytes *wire, Arena *arena, Value *value) {
    if (!wire_take_scalar(SCALAR_LONG, wire, value))
        return false;
    if (!type_is_text(type)) {
        Range range = type.scalar == SCALAR_CHAR ? (Range){0, UINT8_MAX} : scalar_range(type.scalar);
        return value->integer >= range.min && value->integer <= range.max;
    }
    size_t length = (size_t)value->integer;
    if (length > wire->size / WORD_BYTES)
        return false;
    *value = (Value){.items = ARENA_NEW(arena, Value, length), .count = length};
    for (size_t i = 0; i < length; i++)
        if (!take_argument(type_item(type), wire, arena, &value->items[i]))
            return false;
    return true;
}

/* The start of a call. `end` is the size that `wire` must have after it. */
static bool take_method(const Design *design, Bytes *wire, size_t *method, size_t *end) {
    Value words, number;
    if (!wire_take_scalar(SCALAR_UNSIGNED, wire, &words))
        return false;
    *end = wire->size - (size_t)words.integer * WORD_BYTES;
    bool taken = wire_take_scalar(SCALAR_LONG, wire, &number);
    *method = (size_t)number.integer;
    return taken && *method < design->method_count;
}

static bool take_wire(Type type, Bytes *wire, Arena *arena, Value *call) {
    size_t method, end;
    if (!take_method(type.design, wire, &method, &end))
        return false;
    *call = call_new(type.design, method, arena);
    for (size_t i = 1; i < call->count; i++)
        if (!take_argument(argument_type(type, *call, i), wire, arena, &call->items[i]))
            return false;
    return wire->size == end;
}

static void write_literal(Type type, Value call, Buffer *out) {
    buffer_printf(out, "[\"%s\"", call_method(type.design, call)->name);
    for (size_t i = 1; i < call.count; i++) {
        buffer_putc(out, ',');
        literal_write(argument_type(type, call, i), call.items[i], out);
    }
    buffer_putc(out, ']');
}

void call_describe(const Design *design, Value call, Buffer *out) {
    const Method *method = call_method(design, call);
    buffer_printf(out, "%s(", method->name);
    for (size_t i = 0; i < method->parameter_count; i++) {
        buffer_puts(out, i > 0 ? ", " : "");
        literal_write(method->parameters[i].type, call.items[i + 1], out);
    }
    buffer_putc(out, ')');
}

static bool fail_to_count(Error *error, const char *name, size_t count) {
    return fail_input(error, "%s takes %zu argument%s", name, count, count == 1 ? "" : "s");
}

bool call_parse_arguments(LiteralParser *parser, const char *name, const Parameter *parameters, size_t count,
                          Value *arguments) {
    for (size_t i = 0; i < count; i++) {
        if (parser_peek(parser) == ']')
            return fail_to_count(parser->error, name, count);
        if (!kind_of(parameters[i].type)->parse_literal(parser, parameters[i].type, &arguments[i]))
            return fail_within(parser->error, "%s of %s", parameters[i].name, name);
        parser_accept(parser, ',');
    }
    if (parser_peek(parser) == '\0')
        return fail_input(parser->error, "the closing ] is missing");
    return parser_accept(parser, ']') || fail_to_count(parser->error, name, count);
}

static bool parse_literal(LiteralParser *parser, Type type, Value *call) {
    Bytes name;
    if (!parser_accept(parser, '['))
        return parser_fail_expecting(parser, "a call, as [\"METHOD\", ARGUMENTS],");
    if (!parser_take_word(parser, &name) || !call_start(type.design, name, parser->arena, call, parser->error))
        return false;
    parser_accept(parser, ',');
    const Method *method = call_method(type.design, *call);
    return call_parse_arguments(parser, method->name, method->parameters, method->parameter_count, call->items + 1);
}

static cJSON *to_json(Type type, Value call) {
    cJSON *array = memory_or_exit(cJSON_CreateArray());
    cJSON_AddItemToArray(array, memory_or_exit(cJSON_CreateString(call_method(type.design, call)->name)));
    for (size_t i = 1; i < call.count; i++)
        cJSON_AddItemToArray(array, value_to_json(argument_type(type, call, i), call.items[i]));
    return array;
}

static bool from_json(Type type, const cJSON *json, Arena *arena, Value *call, Error *error) {
    if (!cJSON_IsArray(json) || !cJSON_IsString(json->child))
        return fail_input(error, "expected a call, as [\"METHOD\", ARGUMENTS]");
    if (!call_start(type.design, bytes_of(json->child->valuestring), arena, call, error))
        return false;
    if ((size_t)cJSON_GetArraySize(json) != call->count)
        return fail_to_count(error, json->child->valuestring, call->count - 1);
    size_t i = 1;
    for (const cJSON *child = json->child->next; child; child = child->next, i++)
        if (!value_from_json(argument_type(type, *call, i), child, arena, &call->items[i], error))
            return false;
    return true;
}

/* A line of words. A method's strings are never empty, and hold no blanks. */
static bool write_stream(Type type, Bytes *wire, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    size_t number, end;
    if (!take_method(type.design, wire, &number, &end))
        return false;
    const Method *method = &type.design->methods[number];
    buffer_puts(out, method->name);
    for (const Parameter *each = method->parameters; each < method->parameters + method->parameter_count; each++) {
        Value argument;
        if (!take_argument(each->type, wire, &scratch, &argument))
            return false;
        buffer_putc(out, ' ');
        if (type_is_text(each->type))
            buffer_puts(out, text_of_value(argument, &scratch).data);
        else
            scalar_write(each->type.scalar, argument, out);
    }
    buffer_putc(out, '\n');
    return wire->size == end;
}

static bool read_stream(StreamReader *reader, Type type, Value *call) {
    Bytes word;
    if (!reader_take_word(reader, &word) || !call_start(type.design, word, reader->arena, call, reader->error))
        return false;
    for (size_t i = 1; i < call->count; i++) {
        Type argument = argument_type(type, *call, i);
        if (!reader_take_word(reader, &word))
            return false;
        if (type_is_text(argument))
            call->items[i] = value_of_text(word, reader->arena);
        else if (!scalar_read(argument.scalar, word, false, &call->items[i], reader->error))
            return false;
    }
    return true;
}

static int compare(Type type, Value left, Value right, double tolerance) {
    int order = SCALAR_KIND.compare(type_scalar(SCALAR_INT), left.items[0], right.items[0], 0);
    for (size_t i = 1; order == 0 && i < left.count; i++) {
        Type argument = argument_type(type, left, i);
        order = kind_of(argument)->compare(argument, left.items[i], right.items[i], tolerance);
    }
    return order;
}

const Kind CALL_KIND = {
    .least_wire_bytes = WIRE_COUNT_BYTES + WORD_BYTES,
    .write_wire = write_wire,
    .take_wire = take_wire,
    .write_literal = write_literal,
    .parse_literal = parse_literal,
    .to_json = to_json,
    .from_json = from_json,
    .write_stream = write_stream,
    .read_stream = read_stream,
    .compare = compare,
};
