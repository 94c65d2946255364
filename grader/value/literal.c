#include "value/literal.h"

#include "base/spool.h"
#include "base/text.h"
#include "value/kind.h"
#include "value/scalar.h"
#include "value/stream.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

void literal_write(Type type, Value value, Buffer *out) { kind_of(type)->write_literal(type, value, out); }

void literal_write_arguments(const Signature *signature, const Value *arguments, Buffer *out) {
    if (signature_design(signature)) {
        design_write_literal(signature, arguments, out);
        return;
    }
    for (size_t i = 0; i < signature->parameter_count; i++) {
        if (signature->parameter_count > 1)
            buffer_printf(out, "%s%s = ", i > 0 ? ", " : "", signature->parameters[i].name);
        literal_write(signature->parameters[i].type, arguments[i], out);
    }
}

char parser_peek(LiteralParser *parser) {
    while (is_blank(*parser->at))
        parser->at++;
    return *parser->at;
}

bool parser_accept(LiteralParser *parser, char wanted) {
    bool found = parser_peek(parser) == wanted;
    parser->at += found;
    return found;
}

bool parser_fail_expecting(LiteralParser *parser, const char *wanted) {
    if (parser_peek(parser) == '\0')
        return fail_input(parser->error, "expected %s, but the input ends", wanted);
    return fail_input(parser->error, "expected %s at \"%s\"", wanted,
                      word_shown((Bytes){parser->at, strcspn(parser->at, "\n")}, parser->arena));
}

bool parser_take_word(LiteralParser *parser, Bytes *word) {
    char quote = parser_peek(parser);
    if (quote != '"' && quote != '\'') {
        *word = (Bytes){parser->at, strcspn(parser->at, " \t\n\v\f\r,;[]{}")};
        parser->at += word->size;
        return word->size > 0 || parser_fail_expecting(parser, "a value");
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

/* Takes "NAME =" if that comes next; else the name is empty. */
static Bytes accept_name(LiteralParser *parser) {
    parser_peek(parser);
    LiteralParser ahead = *parser;
    while (isalnum((unsigned char)*ahead.at) || *ahead.at == '_')
        ahead.at++;
    Bytes name = {parser->at, (size_t)(ahead.at - parser->at)};
    if (name.size == 0 || !parser_accept(&ahead, '='))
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

/* One array, list or tree, whose brackets may be left out. */
static bool is_lone_array(const Signature *signature) {
    Type type = signature->parameters[0].type;
    return signature->parameter_count == 1 &&
           (type.kind == TYPE_LIST || type.kind == TYPE_TREE ||
            (type_rank(type) == 1 && (type_depth(type) == 1 || type_holds_text(type))));
}

static bool parse_argument(LiteralParser *parser, const Signature *signature, Type type, Value *value) {
    if (!is_lone_array(signature) || strchr("[{", parser_peek(parser)))
        return kind_of(type)->parse_literal(parser, type, value);
    return sequence_parse_items(parser, type, '\0', value) &&
           (type.kind != TYPE_TREE || tree_from_levels(*value, parser->arena, value, parser->error));
}

/* People copy a call, in which an array's length is a parameter too. `lengths` has -1 for each not stated. */
static bool accept_lengths(LiteralParser *parser, const Signature *signature, int64_t *lengths) {
    LiteralParser ahead = *parser;
    Bytes name = accept_name(&ahead), word;
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const char *size_name = signature->parameters[i].size_name;
        Value length;
        if (!size_name || lengths[i] >= 0 || !bytes_equal(name, bytes_of(size_name)))
            continue;
        *parser = ahead;
        if (!parser_take_word(parser, &word) || !scalar_read(SCALAR_UNSIGNED, word, false, &length, parser->error))
            return fail_within(parser->error, "%s", size_name);
        lengths[i] = length.integer;
        parser_accept(parser, ',');
        return accept_lengths(parser, signature, lengths);
    }
    return true;
}

static bool check_lengths(const Signature *signature, const Value *arguments, const int64_t *lengths, Error *error) {
    for (size_t i = 0; i < signature->parameter_count; i++)
        if (lengths[i] >= 0 && (size_t)lengths[i] != arguments[i].count)
            return fail_input(error, "%s is %" PRId64 ", but %s has length %zu; the length may be left out",
                              signature->parameters[i].size_name, lengths[i], signature->parameters[i].name,
                              arguments[i].count);
    return true;
}

static bool read_literals(const Signature *signature, Bytes text, Arena *arena, Value **arguments, Error *error) {
    LiteralParser parser = {text.data, arena, error};
    bool *given = ARENA_NEW(arena, bool, signature->parameter_count);
    *arguments = ARENA_NEW(arena, Value, signature->parameter_count);
    int64_t *lengths = ARENA_NEW(arena, int64_t, signature->parameter_count);
    for (size_t i = 0; i < signature->parameter_count; i++)
        lengths[i] = -1;
    for (size_t i = 0; i < signature->parameter_count; i++) {
        size_t index;
        if (!accept_lengths(&parser, signature, lengths) || !choose_parameter(&parser, signature, given, &index))
            return false;
        given[index] = true;
        const Parameter *parameter = &signature->parameters[index];
        if (!parse_argument(&parser, signature, parameter->type, &(*arguments)[index]))
            return fail_within(error, "%s", parameter->name);
        if (!parser_accept(&parser, ','))
            parser_accept(&parser, ';');
    }
    return accept_lengths(&parser, signature, lengths) &&
           (parser_peek(&parser) == '\0' || parser_fail_expecting(&parser, "the end of the input")) &&
           check_lengths(signature, *arguments, lengths, error);
}

static bool read_json(const Signature *signature, Bytes text, Arena *arena, Value **arguments, Error *error) {
    SCOPED_JSON json = NULL;
    return json_parse(text, &json, error) && arguments_from_json(signature, json, arena, arguments, error);
}

/* Decodes it, and undoes what web pages and word processors do to spaces, minus signs and quotes. */
static Bytes without_typography(Bytes raw, Arena *arena) {
    static const struct {
        const char *fancy;
        char plain;
    } LOOKALIKES[] = {{"\u00a0", ' '}, {"\u2212", '-'},  {"\u201c", '"'},
                      {"\u201d", '"'}, {"\u2018", '\''}, {"\u2019", '\''}};
    SCOPED_ARENA scratch = {0};
    Bytes text = text_decode(raw, &scratch);
    spool_release(text);
    char *plain = arena_alloc(arena, text.size + 1, 1);
    for (Bytes piece = {0}; spool_next_piece(text, &piece);)
        memcpy(plain + (piece.data - text.data), piece.data, piece.size);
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
           (count.integer == 1 && type_holds_text(array->type) && array->lengths[1].min == 0);
}

typedef bool (*Notation)(const Signature *signature, Bytes text, Arena *arena, Value **arguments, Error *error);

/* What the text looks like, and what else it could be (or NULL): a string may hold any punctuation. */
static Notation guess_notation(const Signature *signature, Bytes text, Notation *otherwise) {
    const Parameter *first = &signature->parameters[0];
    bool starts_with_text = first->type.scalar == SCALAR_CHAR && type_rank(first->type) == 0;
    LiteralParser parser = {.at = text.data};
    bool is_named = accept_name(&parser).size > 0;
    char opener = parser_peek(&parser);
    *otherwise = starts_with_text ? stream_read_arguments : NULL;
    if (!is_named && parser_accept(&parser, '{') && parser_peek(&parser) == '"' && strchr(parser.at, ':'))
        return read_json;
    if (!is_named && opener == '[' && signature_design(signature)) {
        *otherwise = read_literals;
        return design_read_literal;
    }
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

/* An example copied from a statement starts with "Input", and may go on with its "Output". Where a string comes
 * first, that could be the string, so there only "Input: NAME =" counts. It cuts the text in place. */
static Bytes without_labels(const Signature *signature, Bytes text) {
    static const char LABEL[] = "Input";
    LiteralParser parser = {.at = text.data};
    parser_peek(&parser);
    if (!text_starts_with(parser.at, LABEL))
        return text;
    parser.at += strlen(LABEL);
    bool has_colon = parser_accept(&parser, ':');
    parser_peek(&parser);
    char *start = (char *)parser.at, *output = strstr(start, "\nOutput");
    bool may_be_text = signature->parameters[0].type.scalar == SCALAR_CHAR && !signature_design(signature);
    if (may_be_text && !(has_colon && accept_name(&parser).size > 0))
        return text;
    if (output)
        *output = '\0';
    return bytes_of(start);
}

/* An upper bound on the words and letters of a valid value, with its counts, nulls and names. */
static double most_words(const Parameter *parameter) {
    double words = 1, each = type_base(parameter->type).kind == TYPE_TREE ? 2 : 1;
    const Design *design = parameter->type.kind == TYPE_CALLS ? parameter->type.design : NULL;
    for (size_t i = 0; design && i < design->method_count; i++)
        for (size_t j = 0; j < design->methods[i].parameter_count; j++)
            each += most_words(&design->methods[i].parameters[j]);
    for (int depth = type_depth(parameter->type); depth-- > 0; each = 1)
        words = 1 + words * each * (double)parameter->lengths[depth].max;
    return words;
}

/* A Value takes many times the memory of its text, so text that is far too long is refused before any is made.
 * What is only a little too long gets the more exact message of arguments_check. */
static bool check_size(const Signature *signature, Bytes text, Error *error) {
    enum { SPARE_WORDS = 100000, WORD_BYTES = 32 };
    double most = SPARE_WORDS;
    for (size_t i = 0; i < signature->parameter_count; i++)
        most += most_words(&signature->parameters[i]);
    size_t words = 0, letters = 0;
    for (size_t at = 0, word_start = 0; (double)text.size > most && at < text.size; at++) {
        bool is_gap = is_blank(text.data[at]) || text.data[at] == ',' || text.data[at] == '\0';
        word_start = is_gap ? at + 1 : word_start;
        words += at == word_start;
        letters += !is_gap;
    }
    if ((double)words <= 2 * most && (double)letters <= most * WORD_BYTES)
        return true;
    SCOPED_BUFFER bounds = {0};
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (type_is_sequence(parameter->type))
            buffer_printf(&bounds, "; the length of %s must be from %" PRId64 " to %" PRId64, parameter->name,
                          parameter->lengths[0].min, parameter->lengths[0].max);
    }
    return fail_input(error, "at %zu bytes, it is far longer than the bounds allow%s", text.size,
                      buffer_view(&bounds).data);
}

bool literal_read_arguments(const Signature *signature, Bytes text, Arena *arena, Value **arguments, Error *error) {
    if (!check_size(signature, text, error))
        return false;
    text = without_typography(text, arena);
    if (memchr(text.data, '\0', text.size))
        return fail_input(error, "the input is not text");
    text = without_labels(signature, text);
    Notation otherwise;
    Notation likely = guess_notation(signature, text, &otherwise);
    if (likely(signature, text, arena, arguments, error) && arguments_check(signature, *arguments, error))
        return true;
    Error ignored;
    return otherwise && otherwise(signature, text, arena, arguments, &ignored) &&
           arguments_check(signature, *arguments, &ignored);
}
