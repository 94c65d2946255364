#include "value/literal.h"

#include "base/text.h"
#include "value/scalar.h"
#include "value/stream.h"

#include <ctype.h>
#include <string.h>

static void write_quoted(const Value *letters, size_t count, Buffer *out) {
    buffer_putc(out, '"');
    for (size_t i = 0; i < count; i++) {
        if (letters[i].integer == '"' || letters[i].integer == '\\')
            buffer_putc(out, '\\');
        buffer_putc(out, (char)letters[i].integer);
    }
    buffer_putc(out, '"');
}

void literal_write(Type type, Value value, Buffer *out) {
    if (type_rank(type) > 0) {
        buffer_putc(out, '[');
        for (size_t i = 0; i < value.count; i++) {
            buffer_puts(out, i > 0 ? "," : "");
            literal_write(type_item(type), value.items[i], out);
        }
        buffer_putc(out, ']');
    } else if (type.scalar == SCALAR_CHAR) {
        write_quoted(type.is_string ? value.items : &value, value_size(type, value), out);
    } else {
        scalar_write(type.scalar, value, out);
    }
}

void literal_write_arguments(const Signature *signature, const Value *arguments, Buffer *out) {
    for (size_t i = 0; i < signature->parameter_count; i++) {
        if (signature->parameter_count > 1)
            buffer_printf(out, "%s%s = ", i > 0 ? ", " : "", signature->parameters[i].name);
        literal_write(signature->parameters[i].type, arguments[i], out);
    }
}

/* Over text that ends in a NUL and holds no other. */
typedef struct {
    const char *at;
    Arena *arena;
    Error *error;
} LiteralParser;

static char peek(LiteralParser *parser) {
    while (is_blank(*parser->at))
        parser->at++;
    return *parser->at;
}

static bool accept(LiteralParser *parser, char wanted) {
    bool found = peek(parser) == wanted;
    parser->at += found;
    return found;
}

static bool fail_expecting(LiteralParser *parser, const char *wanted) {
    if (peek(parser) == '\0')
        return fail_input(parser->error, "expected %s, but the input ends", wanted);
    return fail_input(parser->error, "expected %s at \"%s\"", wanted,
                      word_shown((Bytes){parser->at, strcspn(parser->at, "\n")}, parser->arena));
}

/* A word, or text in single or double quotes, where a backslash escapes a quote or itself. */
static bool parse_word(LiteralParser *parser, Bytes *word) {
    char quote = peek(parser);
    if (quote != '"' && quote != '\'') {
        *word = (Bytes){parser->at, strcspn(parser->at, " \t\n\v\f\r,;[]{}")};
        parser->at += word->size;
        return word->size > 0 || fail_expecting(parser, "a value");
    }
    SCOPED_BUFFER text = {0};
    for (parser->at++; *parser->at != quote; parser->at++) {
        if (parser->at[0] == '\\' && parser->at[1] != '\0' && strchr("\"'\\", parser->at[1]))
            parser->at++;
        if (*parser->at == '\0')
            return fail_input(parser->error, "the closing quote is missing");
        buffer_putc(&text, *parser->at);
    }
    parser->at++;
    *word = bytes_copy(parser->arena, buffer_view(&text));
    return true;
}

static bool parse_value(LiteralParser *parser, Type type, Value *value);

/* Up to `closer`, which is a NUL for a list without brackets. */
static bool parse_items(LiteralParser *parser, Type type, char closer, Value *list) {
    *list = (Value){0};
    while (peek(parser) != closer) {
        if (peek(parser) == '\0')
            return fail_input(parser->error, "the closing %c is missing", closer);
        if (!parse_value(parser, type_item(type), ARENA_PUSH(parser->arena, list->items, list->count)))
            return false;
        accept(parser, ',');
    }
    parser->at += closer != '\0';
    return true;
}

static bool parse_value(LiteralParser *parser, Type type, Value *value) {
    if (type_rank(type) > 0) {
        if (accept(parser, '['))
            return parse_items(parser, type, ']', value);
        return accept(parser, '{') ? parse_items(parser, type, '}', value)
                                   : fail_expecting(parser, "a list in [brackets]");
    }
    Bytes word;
    if (!parse_word(parser, &word))
        return false;
    if (!type.is_string)
        return scalar_read(type.scalar, word, false, value, parser->error);
    *value = value_of_text(word, parser->arena);
    return true;
}

/* Takes "NAME =" if that comes next; else the name is empty. */
static Bytes accept_name(LiteralParser *parser) {
    peek(parser);
    LiteralParser ahead = *parser;
    while (isalnum((unsigned char)*ahead.at) || *ahead.at == '_')
        ahead.at++;
    Bytes name = {parser->at, (size_t)(ahead.at - parser->at)};
    if (name.size == 0 || !accept(&ahead, '='))
        return bytes_of("");
    *parser = ahead;
    return name;
}

/* Which parameter comes next: the one named, or else the first that has no value yet. */
static bool choose_parameter(LiteralParser *parser, const Signature *signature, const bool *given, size_t *index) {
    Bytes name = accept_name(parser);
    SCOPED_BUFFER names = {0};
    for (*index = 0; *index < signature->parameter_count; ++*index) {
        const char *candidate = signature->parameters[*index].name;
        if (name.size == 0 ? !given[*index] : bytes_equal(name, bytes_of(candidate)))
            return !given[*index] || fail_input(parser->error, "%s is given twice", candidate);
        buffer_printf(&names, "%s%s", *index > 0 ? ", " : "", candidate);
    }
    return fail_input(parser->error, "there is no parameter \"%s\"; the function takes %s",
                      word_shown(name, parser->arena), names.data);
}

static bool is_lone_array(const Signature *signature) {
    return signature->parameter_count == 1 && type_rank(signature->parameters[0].type) == 1;
}

static bool read_literals(const Signature *signature, Bytes text, Arena *arena, Value **arguments, Error *error) {
    LiteralParser parser = {text.data, arena, error};
    bool *given = ARENA_NEW(arena, bool, signature->parameter_count);
    *arguments = ARENA_NEW(arena, Value, signature->parameter_count);
    for (size_t i = 0; i < signature->parameter_count; i++) {
        size_t index;
        if (!choose_parameter(&parser, signature, given, &index))
            return false;
        given[index] = true;
        const Parameter *parameter = &signature->parameters[index];
        bool is_bare = is_lone_array(signature) && !strchr("[{", peek(&parser));
        if (!(is_bare ? parse_items(&parser, parameter->type, '\0', &(*arguments)[index])
                      : parse_value(&parser, parameter->type, &(*arguments)[index])))
            return fail_within(error, "%s", parameter->name);
        if (!accept(&parser, ','))
            accept(&parser, ';');
    }
    return peek(&parser) == '\0' || fail_expecting(&parser, "the end of the input");
}

static bool read_json(const Signature *signature, Bytes text, Arena *arena, Value **arguments, Error *error) {
    SCOPED_JSON json = NULL;
    return json_parse(text, &json, error) && arguments_from_json(signature, json, arena, arguments, error);
}

/* Undoes what web pages and word processors do to spaces, minus signs and quotes. */
static Bytes without_typography(Bytes text, Arena *arena) {
    static const struct {
        const char *fancy;
        char plain;
    } LOOKALIKES[] = {{"\u00a0", ' '}, {"\u2212", '-'},  {"\u201c", '"'},
                      {"\u201d", '"'}, {"\u2018", '\''}, {"\u2019", '\''}};
    char *plain = arena_copy(arena, text.data, text.size);
    size_t size = 0;
    for (size_t at = 0; at < text.size; at++) {
        char byte = plain[at];
        for (size_t i = 0; (unsigned char)byte >= 0x80 && i < COUNT_OF(LOOKALIKES); i++) {
            if (text_starts_with(plain + at, LOOKALIKES[i].fancy)) {
                at += strlen(LOOKALIKES[i].fancy) - 1;
                byte = LOOKALIKES[i].plain;
            }
        }
        plain[size++] = byte;
    }
    plain[size] = '\0';
    return (Bytes){plain, size};
}

/* For one array, `3 1 2 3` is four values; only a count on a line of its own starts the stdin format. */
static bool starts_with_count(const Parameter *array, Bytes text) {
    Value count;
    Error ignored;
    if (!scalar_read(SCALAR_INT, word_take(&text), false, &count, &ignored))
        return false;
    if (text.data[strspn(text.data, " \t")] != '\n')
        return false;
    return word_take(&text).size > 0 || (count.integer == 0 && array->lengths[0].min == 0) ||
           (count.integer == 1 && array->type.is_string && array->lengths[1].min == 0);
}

typedef bool (*Notation)(const Signature *signature, Bytes text, Arena *arena, Value **arguments, Error *error);

/* What the text looks like, and what else it could be (or NULL): a string may hold any punctuation. */
static Notation guess_notation(const Signature *signature, Bytes text, Notation *otherwise) {
    const Parameter *first = &signature->parameters[0];
    bool starts_with_text = first->type.scalar == SCALAR_CHAR && type_rank(first->type) == 0;
    LiteralParser parser = {.at = text.data};
    bool is_named = accept_name(&parser).size > 0;
    char opener = peek(&parser);
    *otherwise = starts_with_text ? stream_read_arguments : NULL;
    if (!is_named && accept(&parser, '{') && peek(&parser) == '"' && strchr(parser.at, ':'))
        return read_json;
    if (is_named || opener == '"' || opener == '\'' || (!starts_with_text && (opener == '[' || opener == '{')))
        return read_literals;
    if (is_lone_array(signature))
        return starts_with_count(first, text) ? stream_read_arguments : read_literals;
    Bytes trimmed = text_trim(text);
    bool is_one_line = !memchr(trimmed.data, '\n', trimmed.size);
    if (is_one_line && !starts_with_text) {
        *otherwise = stream_read_arguments;
        return read_literals;
    }
    *otherwise = is_one_line ? read_literals : NULL;
    return stream_read_arguments;
}

/* An example copied from a statement starts with "Input: NAME =". */
static Bytes without_label(Bytes text) {
    static const char LABEL[] = "Input:";
    if (!text_starts_with(text.data, LABEL))
        return text;
    LiteralParser parser = {.at = text.data + strlen(LABEL)};
    return accept_name(&parser).size > 0 ? (Bytes){text.data + strlen(LABEL), text.size - strlen(LABEL)} : text;
}

bool literal_read_arguments(const Signature *signature, Bytes text, Arena *arena, Value **arguments, Error *error) {
    text = without_label(without_typography(text_decode(text, arena), arena));
    if (memchr(text.data, '\0', text.size))
        return fail_input(error, "the input is not text");
    Notation otherwise;
    Notation likely = guess_notation(signature, text, &otherwise);
    if (likely(signature, text, arena, arguments, error) && arguments_check(signature, *arguments, error))
        return true;
    Error ignored;
    return otherwise && otherwise(signature, text, arena, arguments, &ignored) &&
           arguments_check(signature, *arguments, &ignored);
}
