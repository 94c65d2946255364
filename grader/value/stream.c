#include "value/stream.h"

#include "value/kind.h"
#include "value/scalar.h"
#include "value/wire.h"

#include <string.h>

static bool is_rectangle(const Parameter *parameter) { return type_rank(parameter->type) == 2 && !parameter->ragged; }

static bool write_lines(Type type, Bytes *wire, Buffer *out) {
    if (!kind_of(type)->write_stream(type, wire, out))
        return false;
    if (kind_of(type)->is_word)
        buffer_putc(out, '\n');
    return true;
}

static bool write_rectangle(Type type, Bytes *wire, Buffer *out) {
    size_t rows, columns = 0;
    if (!wire_take_count(type, wire, &rows))
        return false;
    Type row = type_item(type);
    Bytes ahead = *wire;
    if (rows > 0 && !wire_take_count(row, &ahead, &columns))
        return false;
    buffer_printf(out, "%zu %zu\n", rows, columns);
    for (size_t i = 0; i < rows; i++) {
        size_t count;
        if (!wire_take_count(row, wire, &count) || count != columns ||
            !sequence_write_stream_items(row, count, wire, out))
            return false;
    }
    return true;
}

bool stream_write_wire(const Signature *signature, Bytes wire, Buffer *out) {
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (!(is_rectangle(parameter) ? write_rectangle : write_lines)(parameter->type, &wire, out))
            return false;
    }
    return wire.size == 0;
}

void stream_write_arguments(const Signature *signature, const Value *arguments, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    stream_write_wire(signature, wire_from_arguments(signature, arguments, &scratch), out);
}

void stream_write_answer(const Result *result, Value answer, Buffer *out) {
    SCOPED_BUFFER encoded = {0};
    wire_write(result->type, answer, &encoded);
    Bytes wire = buffer_view(&encoded);
    size_t count, start = out->size;
    if (result->output_name && wire_take_count(result->type, &wire, &count))
        sequence_write_stream_items(result->type, count, &wire, out);
    else
        write_lines(result->type, &wire, out);
    /* An empty sequence of words leaves a blank line too. */
    bool has_blank_line = type_is_sequence(result->type) && !type_holds_text(result->type) && out->size - start > 1 &&
                          out->data[out->size - 2] == '\n';
    buffer_resize(out, out->size - 1 - has_blank_line);
}

static void skip(StreamReader *reader, size_t size) {
    reader->rest = (Bytes){reader->rest.data + size, reader->rest.size - size};
}

bool reader_take_word(StreamReader *reader, Bytes *word) {
    *word = word_take(&reader->rest);
    reader->inside_line = true;
    return word->size > 0 || fail_input(reader->error, "it ends where a value should be");
}

static bool read_value(StreamReader *reader, Type type, Value *value) {
    return kind_of(type)->read_stream(reader, type, value);
}

bool reader_take_count(StreamReader *reader, size_t *count) {
    Value stated;
    if (!read_value(reader, type_scalar(SCALAR_INT), &stated))
        return fail_within(reader->error, "the count");
    if (stated.integer < 0)
        return fail_input(reader->error, "the count is negative");
    *count = (size_t)stated.integer;
    return true;
}

/* At the end of the text, a line is empty: editors and shells drop final newlines. */
Value reader_take_line(StreamReader *reader) {
    while (reader->inside_line && reader->rest.size > 0 && is_blank(reader->rest.data[0])) {
        reader->inside_line = reader->rest.data[0] != '\n';
        skip(reader, 1);
    }
    reader->inside_line = false;
    const char *end = memchr(reader->rest.data, '\n', reader->rest.size);
    Bytes line = {reader->rest.data, end ? (size_t)(end - reader->rest.data) : reader->rest.size};
    skip(reader, line.size + (end != NULL));
    while (line.size > 0 &&
           (reader->exact_spaces ? line.data[line.size - 1] == '\r' : is_blank(line.data[line.size - 1])))
        line.size--;
    return value_of_text(line, reader->arena);
}

/* Every item takes a byte or more, so a wild count is refused before memory is spent on it. */
bool reader_make_items(StreamReader *reader, size_t count, Value *sequence) {
    if (count > reader->rest.size + 1)
        return fail_input(reader->error, "%zu values are needed, but fewer follow", count);
    *sequence = (Value){.items = ARENA_NEW(reader->arena, Value, count), .count = count};
    return true;
}

static bool read_rectangle(StreamReader *reader, Type type, Value *matrix) {
    size_t rows, columns;
    if (!reader_take_count(reader, &rows) || !reader_take_count(reader, &columns) ||
        !reader_make_items(reader, rows, matrix))
        return false;
    for (size_t i = 0; i < rows; i++)
        if (!sequence_read_stream_items(reader, type_item(type), columns, &matrix->items[i]))
            return fail_within(reader->error, "row %zu of %zu", i + 1, rows);
    return true;
}

static bool read_end(StreamReader *reader, const char *what) {
    Bytes word = word_take(&reader->rest);
    return word.size == 0 || fail_input(reader->error, "\"%s\" follows %s", word_shown(word, reader->arena), what);
}

/* An empty array of scalars is written as its count and a blank line, which is not the next string. */
static void skip_blank_rows(StreamReader *reader, Type type, Value value, bool has_counts) {
    int depth = type_depth(type);
    if (type_holds_text(type) || depth == 0 || (depth == 2 && value.count == 0))
        return;
    Value last_row = depth == 2 ? value.items[value.count - 1] : value;
    size_t blank_rows = last_row.count > 0 ? 0 : has_counts ? 1 : value.count;
    for (size_t i = 0; i < blank_rows; i++) {
        StreamReader ahead = *reader;
        if (reader_take_line(&ahead).count == 0)
            *reader = ahead;
    }
}

bool stream_read_arguments(const Signature *signature, Bytes text, Arena *arena, Value **arguments, Error *error) {
    StreamReader reader = {.rest = text.size > 0 ? text : bytes_of(""), .arena = arena, .error = error};
    *arguments = ARENA_NEW(arena, Value, signature->parameter_count);
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        reader.exact_spaces = parameter->alphabet && strchr(parameter->alphabet, ' ');
        if (!(is_rectangle(parameter) ? read_rectangle : read_value)(&reader, parameter->type, &(*arguments)[i]))
            return fail_within(error, "%s", parameter->name);
        skip_blank_rows(&reader, parameter->type, (*arguments)[i], !is_rectangle(parameter));
    }
    return read_end(&reader, "the last value");
}

/* As for true and false, the case of its letters does not count. */
static void spell_as_choice(const Result *result, Arena *arena, Value *answer) {
    for (size_t i = 0; i < result->choice_count; i++)
        if (word_spells(text_of_value(*answer, arena), result->choices[i]))
            *answer = value_of_text(bytes_of(result->choices[i]), arena);
}

bool stream_read_answer(const Result *result, Bytes text, Arena *arena, Value *answer, Error *error) {
    StreamReader reader = {.rest = text.size > 0 ? text : bytes_of(""),
                           .exact_words = true,
                           .exact_spaces = result->exact_spaces,
                           .arena = arena,
                           .error = error};
    if (!type_is_text(result->type) && word_take(&text).size == 0)
        return fail_input(error, "nothing was printed");
    bool read = result->output_name
                    ? sequence_read_stream_items(&reader, result->type, (size_t)result->output_length, answer)
                    : read_value(&reader, result->type, answer);
    if (read)
        spell_as_choice(result, arena, answer);
    return read && read_end(&reader, "the answer");
}
