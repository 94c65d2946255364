/* What a design's constructor and each of its calls returned: a word each, so that one sequence holds every type. */
#include "base/text.h"
#include "value/calls.h"
#include "value/kind.h"
#include "value/scalar.h"
#include "value/wire.h"

#include <ctype.h>
#include <string.h>

enum { SHOWN_BYTES = 300 };

static void write_wire(Type type, Value reply, Buffer *out) {
    (void)type;
    wire_write(STRING_TYPE, reply, out);
}

static bool take_wire(Type type, Bytes *wire, Arena *arena, Value *reply) {
    (void)type;
    return sequence_take_wire(STRING_TYPE, wire, arena, reply);
}

static void write_literal(Type type, Value reply, Buffer *out) {
    (void)type;
    for (size_t i = 0; i < reply.count; i++)
        buffer_putc(out, (char)reply.items[i].integer);
}

static bool read_reply(Bytes word, Arena *arena, Value *reply, Error *error) {
    double number;
    if (!word_spells(word, "null") && !word_spells(word, "true") && !word_spells(word, "false") &&
        !real_read(word, &number))
        return fail_input(error, "\"%s\" is not null, true, false or a number", word_shown(word, arena));
    *reply = value_of_text(word, arena);
    for (size_t i = 0; i < reply->count; i++)
        reply->items[i].integer = tolower((int)reply->items[i].integer);
    return true;
}

static bool parse_literal(LiteralParser *parser, Type type, Value *reply) {
    (void)type;
    Bytes word;
    return parser_take_word(parser, &word) && read_reply(word, parser->arena, reply, parser->error);
}

static cJSON *to_json(Type type, Value reply) { return STRING_KIND.to_json(type, reply); }

static bool from_json(Type type, const cJSON *json, Arena *arena, Value *reply, Error *error) {
    (void)type;
    SCOPED_BUFFER word = {0};
    json_print(json, false, &word);
    return read_reply(cJSON_IsString(json) ? bytes_of(json->valuestring) : buffer_view(&word), arena, reply, error);
}

static bool read_stream(StreamReader *reader, Type type, Value *reply) {
    (void)type;
    Bytes word;
    return reader_take_word(reader, &word) && read_reply(word, reader->arena, reply, reader->error);
}

/* The tolerance is for where a double is expected (on the right), which the driver writes with a point or exponent. */
static int compare(Type type, Value left, Value right, double tolerance) {
    (void)type;
    int order = sequence_compare(STRING_TYPE, left, right, 0);
    if (order == 0 || tolerance == 0)
        return order;
    SCOPED_ARENA scratch = {0};
    Bytes left_word = text_of_value(left, &scratch), right_word = text_of_value(right, &scratch);
    Value left_number, right_number;
    if (!strpbrk(right_word.data, ".e") || !real_read(left_word, &left_number.real) ||
        !real_read(right_word, &right_number.real))
        return order;
    return SCALAR_KIND.compare(type_scalar(SCALAR_DOUBLE), left_number, right_number, tolerance);
}

const Kind REPLY_KIND = {
    .least_wire_bytes = WIRE_COUNT_BYTES,
    .write_wire = write_wire,
    .take_wire = take_wire,
    .write_literal = write_literal,
    .parse_literal = parse_literal,
    .to_json = to_json,
    .from_json = from_json,
    .write_stream = text_write_stream,
    .read_stream = read_stream,
    .compare = compare,
};

/* Their number follows from the input, so it is not printed. */
static bool write_replies_stream(Type type, Bytes *wire, Buffer *out) {
    size_t count;
    return wire_take_count(type, wire, &count) && sequence_write_stream_items(type, count, wire, out);
}

static bool read_replies_stream(StreamReader *reader, Type type, Value *replies) {
    size_t count = 0;
    for (Bytes rest = reader->rest; word_take(&rest).size > 0;)
        count++;
    return sequence_read_stream_items(reader, type, count, replies);
}

const Kind REPLIES_KIND = {
    .least_wire_bytes = WIRE_COUNT_BYTES,
    .write_wire = sequence_write_wire,
    .take_wire = sequence_take_wire,
    .write_literal = sequence_write_literal,
    .parse_literal = sequence_parse_literal,
    .to_json = sequence_to_json,
    .from_json = sequence_from_json,
    .write_stream = write_replies_stream,
    .read_stream = read_replies_stream,
    .compare = sequence_compare,
};

static void describe_difference(const Signature *signature, const Value *arguments, Value got, Value expected,
                                Buffer *out) {
    const Result *result = &signature->result;
    Value calls = arguments[signature->parameter_count - 1];
    if (got.count != expected.count || expected.count != calls.count + 1) {
        buffer_printf(out, "there must be %zu words, null for the constructor and then one for each call, not %zu",
                      calls.count + 1, got.count);
        return;
    }
    for (size_t i = 1; i < got.count; i++) {
        if (compare(result->type, got.items[i], expected.items[i], result->tolerance) == 0)
            continue;
        buffer_printf(out, "call %zu, ", i);
        call_describe(result->type.design, calls.items[i - 1], out);
        buffer_puts(out, ", returned ");
        write_literal(result->type, got.items[i], out);
        buffer_puts(out, " instead of ");
        write_literal(result->type, expected.items[i], out);
        return;
    }
}

const char *replies_difference(const Signature *signature, Bytes input, Bytes got, Bytes expected, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER text = {0};
    Value *arguments, got_value, expected_value;
    Error ignored;
    if (wire_to_arguments(signature, input, &scratch, &arguments, &ignored) &&
        wire_read(signature->result.type, got, &scratch, &got_value, &ignored) &&
        wire_read(signature->result.type, expected, &scratch, &expected_value, &ignored))
        describe_difference(signature, arguments, got_value, expected_value, &text);
    return text_printable(buffer_view(&text), SHOWN_BYTES, arena);
}
