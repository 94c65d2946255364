/* A design's input as LeetCode shows it: ["Stack","push","pop"] [[],[7],[]]. */
#include "value/calls.h"
#include "value/kind.h"
#include "value/literal.h"

static void write_arguments(const Parameter *parameters, size_t count, const Value *arguments, Buffer *out) {
    buffer_putc(out, '[');
    for (size_t i = 0; i < count; i++) {
        buffer_puts(out, i > 0 ? "," : "");
        literal_write(parameters[i].type, arguments[i], out);
    }
    buffer_putc(out, ']');
}

void design_write_literal(const Signature *signature, const Value *arguments, Buffer *out) {
    const Design *design = signature_design(signature);
    Value calls = arguments[signature->parameter_count - 1];
    buffer_printf(out, "[\"%s\"", design->name);
    for (size_t i = 0; i < calls.count; i++)
        buffer_printf(out, ",\"%s\"", call_method(design, calls.items[i])->name);
    buffer_puts(out, "] [");
    write_arguments(signature->parameters, signature->parameter_count - 1, arguments, out);
    for (size_t i = 0; i < calls.count; i++) {
        const Method *method = call_method(design, calls.items[i]);
        buffer_putc(out, ',');
        write_arguments(method->parameters, method->parameter_count, calls.items[i].items + 1, out);
    }
    buffer_putc(out, ']');
}

static bool parse_names(LiteralParser *parser, const Design *design, Value *calls) {
    Bytes name;
    if (!parser_accept(parser, '[') || !parser_take_word(parser, &name) || !bytes_equal(name, bytes_of(design->name)))
        return fail_input(parser->error, "the list of names must start with \"%s\"", design->name);
    for (parser_accept(parser, ','); !parser_accept(parser, ']'); parser_accept(parser, ','))
        if (!parser_take_word(parser, &name) ||
            !call_start(design, name, parser->arena, ARENA_PUSH(parser->arena, calls->items, calls->count),
                        parser->error))
            return false;
    return true;
}

static bool parse_arguments(LiteralParser *parser, const char *name, const Parameter *parameters, size_t count,
                            Value *arguments) {
    if (!parser_accept(parser, '['))
        return parser_fail_expecting(parser, arena_printf(parser->arena, "the arguments of %s in [brackets]", name));
    if (!call_parse_arguments(parser, name, parameters, count, arguments))
        return false;
    parser_accept(parser, ',');
    return true;
}

bool design_read_literal(const Signature *signature, Bytes text, Arena *arena, Value **arguments, Error *error) {
    const Design *design = signature_design(signature);
    LiteralParser parser = {text.data, arena, error};
    *arguments = ARENA_NEW(arena, Value, signature->parameter_count);
    Value *calls = &(*arguments)[signature->parameter_count - 1];
    if (!parse_names(&parser, design, calls))
        return false;
    parser_accept(&parser, ',');
    if (!parser_accept(&parser, '['))
        return parser_fail_expecting(&parser, "a second list, with the arguments of each name");
    if (!parse_arguments(&parser, design->name, signature->parameters, signature->parameter_count - 1, *arguments))
        return false;
    for (size_t i = 0; i < calls->count; i++) {
        const Method *method = call_method(design, calls->items[i]);
        if (!parse_arguments(&parser, method->name, method->parameters, method->parameter_count,
                             calls->items[i].items + 1))
            return fail_within(error, "call %zu", i + 1);
    }
    if (!parser_accept(&parser, ']'))
        return parser_fail_expecting(&parser, "] after the arguments of the last name");
    return parser_peek(&parser) == '\0' || parser_fail_expecting(&parser, "the end of the input");
}
