#include "value/stream.h"

#include "value/scalar.h"
#include "value/wire.h"

#include <string.h>

static bool is_rectangle(const Parameter *parameter) { return type_rank(parameter->type) == 2 && !parameter->ragged; }

static bool write_lines(Type type, Bytes *wire, Buffer *out);

/* The items of a list whose count has been taken. */
static bool write_items(Type list, size_t count, Bytes *wire, Buffer *out) {
    for (size_t i = 0; i < count; i++) {
        if (list.depth > 1) {
            if (!write_lines(type_item(list), wire, out))
                return false;
            continue;
        }
        Value item;
        if (!wire_take_scalar(list.scalar, wire, &item))
            return false;
        if (i > 0 && !list.is_string)
            buffer_putc(out, ' ');
        scalar_write(list.scalar, item, out);
    }
    if (list.depth == 1)
        buffer_putc(out, '\n');
    return true;
}

static bool write_lines(Type type, Bytes *wire, Buffer *out) {
    if (type.depth == 0)
        return write_items((Type){type.scalar, 1, false}, 1, wire, out);
    size_t count;
    if (!wire_take_count(type, wire, &count))
        return false;
    if (!type_is_text(type))
        buffer_printf(out, "%zu\n", count);
    return write_items(type, count, wire, out);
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
        if (!wire_take_count(row, wire, &count) || count != columns || !write_items(row, count, wire, out))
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
    size_t count;
    if (result->output_name && wire_take_count(result->type, &wire, &count))
        write_items(result->type, count, &wire, out);
    else
        write_lines(result->type, &wire, out);
    /* An empty array of scalars leaves a blank line too. */
    bool has_blank_line = type_rank(result->type) > 0 && !result->type.is_string && !result->output_name &&
                          out->data[out->size - 2] == '\n';
    buffer_resize(out, out->size - 1 - has_blank_line);
}

typedef struct {
    Bytes rest;
    bool inside_line;
    bool exact_words;  /* see scalar_read */
    bool exact_spaces; /* see Result */
    Arena *arena;
    Error *error;
} StreamReader;

static void skip(StreamReader *reader, size_t size) {
    reader->rest = (Bytes){reader->rest.data + size, reader->rest.size - size};
}

static bool read_scalar(StreamReader *reader, Scalar scalar, Value *value) {
    Bytes word = word_take(&reader->rest);
    reader->inside_line = true;
    if (word.size == 0)
        return fail_input(reader->error, "it ends where a value should be");
    return scalar_read(scalar, word, reader->exact_words, value, reader->error);
}

static bool read_count(StreamReader *reader, size_t *count) {
    Value stated;
    if (!read_scalar(reader, SCALAR_INT, &stated))
        return fail_within(reader->error, "the count");
    if (stated.integer < 0)
        return fail_input(reader->error, "the count is negative");
    *count = (size_t)stated.integer;
    return true;
}

/* At the end of the text, a line is empty: editors and shells drop final newlines. */
static Value read_line(StreamReader *reader) {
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
static bool make_list(StreamReader *reader, size_t count, Value *list) {
    if (count > reader->rest.size + 1)
        return fail_input(reader->error, "%zu values are needed, but fewer follow", count);
    *list = (Value){.items = ARENA_NEW(reader->arena, Value, count), .count = count};
    return true;
}

static bool read_value(StreamReader *reader, Type type, Value *value);

static bool read_items(StreamReader *reader, Type type, size_t count, Value *list) {
    if (!make_list(reader, count, list))
        return false;
    Type item = type_item(type);
    for (size_t i = 0; i < count; i++)
        if (!read_value(reader, item, &list->items[i]))
            return fail_within(reader->error, "item %zu of %zu", i + 1, count);
    return true;
}

static bool read_value(StreamReader *reader, Type type, Value *value) {
    if (type.depth == 0)
        return read_scalar(reader, type.scalar, value);
    if (type_is_text(type)) {
        *value = read_line(reader);
        return true;
    }
    size_t count;
    return read_count(reader, &count) && read_items(reader, type, count, value);
}

static bool read_rectangle(StreamReader *reader, Type type, Value *matrix) {
    size_t rows, columns;
    if (!read_count(reader, &rows) || !read_count(reader, &columns) || !make_list(reader, rows, matrix))
        return false;
    for (size_t i = 0; i < rows; i++)
        if (!read_items(reader, type_item(type), columns, &matrix->items[i]))
            return fail_within(reader->error, "row %zu of %zu", i + 1, rows);
    return true;
}

static bool read_end(StreamReader *reader, const char *what) {
    Bytes word = word_take(&reader->rest);
    return word.size == 0 || fail_input(reader->error, "\"%s\" follows %s", word_shown(word, reader->arena), what);
}

/* An empty array of scalars is written as its count and a blank line, which is not the next string. */
static void skip_blank_rows(StreamReader *reader, Type type, Value value, bool has_counts) {
    if (type.is_string || type.depth == 0 || (type.depth == 2 && value.count == 0))
        return;
    Value last_row = type.depth == 2 ? value.items[value.count - 1] : value;
    size_t blank_rows = last_row.count > 0 ? 0 : has_counts ? 1 : value.count;
    for (size_t i = 0; i < blank_rows; i++) {
        StreamReader ahead = *reader;
        if (read_line(&ahead).count == 0)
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

bool stream_read_answer(const Result *result, Bytes text, Arena *arena, Value *answer, Error *error) {
    StreamReader reader = {.rest = text.size > 0 ? text : bytes_of(""),
                           .exact_words = true,
                           .exact_spaces = result->exact_spaces,
                           .arena = arena,
                           .error = error};
    if (!type_is_text(result->type) && word_take(&text).size == 0)
        return fail_input(error, "nothing was printed");
    bool read = result->output_name ? read_items(&reader, result->type, (size_t)result->output_length, answer)
                                    : read_value(&reader, result->type, answer);
    return read && read_end(&reader, "the answer");
}
