/* Scalars and strings. */
#include "value/kind.h"
#include "value/scalar.h"
#include "value/wire.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* cJSON holds numbers as doubles and prints 15 digits. */
#define LARGEST_JSON_INTEGER 999999999999999LL

static void write_wire(Type type, Value value, Buffer *out) {
    buffer_append(out, &value.integer, scalar_bytes(type.scalar));
}

static bool take_wire(Type type, Bytes *wire, Arena *arena, Value *value) {
    (void)arena;
    return wire_take_scalar(type.scalar, wire, value);
}

static void write_string_literal(Type type, Value string, Buffer *out) {
    (void)type;
    buffer_putc(out, '"');
    for (size_t i = 0; i < string.count; i++) {
        if (string.items[i].integer == '"' || string.items[i].integer == '\\')
            buffer_putc(out, '\\');
        buffer_putc(out, (char)string.items[i].integer);
    }
    buffer_putc(out, '"');
}

static void write_literal(Type type, Value value, Buffer *out) {
    if (type.scalar == SCALAR_CHAR)
        write_string_literal(type, (Value){.items = &value, .count = 1}, out);
    else
        scalar_write(type.scalar, value, out);
}

static bool parse_literal(LiteralParser *parser, Type type, Value *value) {
    Bytes word;
    return parser_take_word(parser, &word) && scalar_read(type.scalar, word, false, value, parser->error);
}

static bool fits_json_number(Scalar scalar, Value value) {
    if (scalar != SCALAR_DOUBLE)
        return value.integer >= (scalar == SCALAR_UNSIGNED_LONG ? 0 : -LARGEST_JSON_INTEGER) &&
               value.integer <= LARGEST_JSON_INTEGER;
    char text[32];
    snprintf(text, sizeof text, "%.15g", value.real);
    return strtod(text, NULL) == value.real;
}

static cJSON *to_json(Type type, Value value) {
    if (type.scalar == SCALAR_BOOL)
        return memory_or_exit(cJSON_CreateBool(value.integer != 0));
    if (type.scalar != SCALAR_CHAR && fits_json_number(type.scalar, value))
        return memory_or_exit(cJSON_CreateNumber(type.scalar == SCALAR_DOUBLE ? value.real : (double)value.integer));
    SCOPED_BUFFER text = {0};
    scalar_write(type.scalar, value, &text);
    return memory_or_exit(cJSON_CreateString(buffer_view(&text).data));
}

static bool read_json_integer(Scalar scalar, double number, Value *value, Error *error) {
    Range range = scalar_range(scalar);
    if (number != floor(number))
        return fail_input(error, "%.15g is not an integer", number);
    if (scalar != SCALAR_LONG && (number < (double)range.min || number > (double)range.max))
        return fail_input(error, "%.15g does not fit an %s", number, scalar_c_name(scalar));
    if (fabs(number) >= 0x1p53)
        return fail_input(error, "%.15g is too large for a JSON number to hold exactly; write its digits in quotes",
                          number);
    value->integer = (int64_t)number;
    return true;
}

static bool from_json(Type type, const cJSON *json, Arena *arena, Value *value, Error *error) {
    (void)arena;
    *value = (Value){0};
    if (cJSON_IsString(json))
        return scalar_read(type.scalar, bytes_of(json->valuestring), false, value, error);
    switch (type.scalar) {
    case SCALAR_CHAR: return fail_input(error, "expected text in quotes");
    case SCALAR_BOOL:
        value->integer = cJSON_IsTrue(json);
        return cJSON_IsBool(json) || fail_input(error, "expected true or false");
    case SCALAR_DOUBLE:
        value->real = json->valuedouble;
        return (cJSON_IsNumber(json) && isfinite(value->real)) || fail_input(error, "expected a number");
    default:
        return cJSON_IsNumber(json) ? read_json_integer(type.scalar, json->valuedouble, value, error)
                                    : fail_input(error, "expected an integer");
    }
}

static bool write_stream(Type type, Bytes *wire, Buffer *out) {
    Value value;
    if (!wire_take_scalar(type.scalar, wire, &value))
        return false;
    scalar_write(type.scalar, value, out);
    return true;
}

static bool read_stream(StreamReader *reader, Type type, Value *value) {
    Bytes word;
    return reader_take_word(reader, &word) && scalar_read(type.scalar, word, reader->exact_words, value, reader->error);
}

/* A NaN comes last, and equals nothing. */
static int compare(Type type, Value left, Value right, double tolerance) {
    if (type.scalar != SCALAR_DOUBLE)
        return (left.integer > right.integer) - (left.integer < right.integer);
    if (isnan(left.real) || isnan(right.real))
        return isnan(left.real) ? 1 : -1;
    if (isfinite(left.real) && isfinite(right.real) &&
        fabs(left.real - right.real) <= tolerance * fmax(1, fmin(fabs(left.real), fabs(right.real))))
        return 0;
    return (left.real > right.real) - (left.real < right.real);
}

const Kind SCALAR_KIND = {
    .is_word = true,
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

static bool parse_string_literal(LiteralParser *parser, Type type, Value *value) {
    (void)type;
    Bytes word;
    if (!parser_take_word(parser, &word))
        return false;
    *value = value_of_text(word, parser->arena);
    return true;
}

static cJSON *string_to_json(Type type, Value value) {
    (void)type;
    SCOPED_ARENA scratch = {0};
    return memory_or_exit(cJSON_CreateString(text_of_value(value, &scratch).data));
}

static bool string_from_json(Type type, const cJSON *json, Arena *arena, Value *value, Error *error) {
    (void)type;
    if (!cJSON_IsString(json))
        return fail_input(error, "expected text in quotes");
    *value = value_of_text(bytes_of(json->valuestring), arena);
    return true;
}

bool text_write_stream(Type type, Bytes *wire, Buffer *out) {
    (void)type;
    Bytes text;
    if (!wire_take_text(wire, &text))
        return false;
    buffer_append(out, text.data, text.size);
    buffer_putc(out, '\n');
    return true;
}

static bool read_string_stream(StreamReader *reader, Type type, Value *value) {
    (void)type;
    *value = reader_take_line(reader);
    return true;
}

const Kind STRING_KIND = {
    .least_wire_bytes = WIRE_COUNT_BYTES,
    .write_wire = sequence_write_wire,
    .take_wire = sequence_take_wire,
    .write_literal = write_string_literal,
    .parse_literal = parse_string_literal,
    .to_json = string_to_json,
    .from_json = string_from_json,
    .write_stream = text_write_stream,
    .read_stream = read_string_stream,
    .compare = sequence_compare,
};
