#include "value/scalar.h"

#include "base/text.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SHOWN_WORD_BYTES = 40 };

bool is_blank(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

Bytes word_take(Bytes *text) {
    size_t start = 0;
    while (start < text->size && is_blank(text->data[start]))
        start++;
    size_t end = start;
    while (end < text->size && !is_blank(text->data[end]))
        end++;
    if (end == 0)
        return bytes_of("");
    Bytes word = {text->data + start, end - start};
    *text = (Bytes){text->data + end, text->size - end};
    return word;
}

const char *word_shown(Bytes word, Arena *arena) {
    if (word.size <= SHOWN_WORD_BYTES)
        return text_printable(word, SIZE_MAX, arena);
    return arena_printf(arena, "%s...", text_printable((Bytes){word.data, SHOWN_WORD_BYTES}, SIZE_MAX, arena));
}

Value value_of_text(Bytes text, Arena *arena) {
    Value value = {.items = ARENA_NEW(arena, Value, text.size), .count = text.size};
    for (size_t i = 0; i < text.size; i++)
        value.items[i].integer = (unsigned char)text.data[i];
    return value;
}

Bytes text_of_value(Value string, Arena *arena) {
    char *text = ARENA_NEW(arena, char, string.count + 1);
    for (size_t i = 0; i < string.count; i++)
        text[i] = (char)string.items[i].integer;
    return (Bytes){text, string.count};
}

/* Inputs hold millions of integers, and printf takes several times as long. */
static char *put_integer_before(char *end, int64_t integer, bool is_signed) {
    bool is_negative = is_signed && integer < 0;
    uint64_t rest = is_negative ? 0 - (uint64_t)integer : (uint64_t)integer;
    do {
        *--end = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (is_negative)
        *--end = '-';
    return end;
}

static void write_integer(int64_t integer, bool is_signed, Buffer *out) {
    char digits[24];
    const char *start = put_integer_before(digits + sizeof digits, integer, is_signed);
    buffer_append(out, start, (size_t)(digits + sizeof digits - start));
}

void scalar_write_ints(const char *wire, size_t count, Buffer *out) {
    enum { AT_ONCE = 256 };
    char text[AT_ONCE * sizeof "-2147483648"];
    for (size_t first = 0; first < count; first += AT_ONCE) {
        char *start = text + sizeof text;
        for (size_t i = first + AT_ONCE < count ? first + AT_ONCE : count; i-- > first;) {
            int32_t integer;
            memcpy(&integer, wire + i * sizeof integer, sizeof integer);
            *--start = i + 1 < count ? ' ' : '\n';
            start = put_integer_before(start, integer, true);
        }
        buffer_append(out, start, (size_t)(text + sizeof text - start));
    }
}

static void write_real(double real, Buffer *out) {
    char text[32];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, real);
        if (strtod(text, NULL) == real)
            break;
    }
    buffer_puts(out, text);
}

void scalar_write(Scalar scalar, Value value, Buffer *out) {
    switch (scalar) {
    case SCALAR_BOOL: buffer_puts(out, value.integer ? "true" : "false"); break;
    case SCALAR_DOUBLE: write_real(value.real, out); break;
    case SCALAR_CHAR: buffer_putc(out, (char)value.integer); break;
    default: write_integer(value.integer, scalar != SCALAR_UNSIGNED_LONG, out); break;
    }
}

bool real_read(Bytes word, double *real) {
    for (size_t i = 0; i < word.size; i++)
        if (!isdigit((unsigned char)word.data[i]) && (word.data[i] == '\0' || !strchr("+-.eE", word.data[i])))
            return false;
    char short_copy[64];
    SCOPED_ARENA scratch = {0};
    char *copy = word.size < sizeof short_copy ? short_copy : ARENA_NEW(&scratch, char, word.size + 1);
    memcpy(copy, word.data, word.size);
    copy[word.size] = '\0';
    char *end;
    *real = strtod(copy, &end);
    return word.size > 0 && *end == '\0' && isfinite(*real);
}

/* Each of these returns NULL, or what is wrong with the word. */
static const char *read_integer(Scalar scalar, Bytes word, bool exact, int64_t *integer) {
    bool negative = word.size > 0 && word.data[0] == '-';
    size_t start = negative || (word.size > 0 && word.data[0] == '+');
    Range range = scalar_range(scalar);
    uint64_t highest = scalar == SCALAR_UNSIGNED_LONG ? UINT64_MAX : (uint64_t)range.max;
    uint64_t limit = negative ? 0 - (uint64_t)range.min : highest;
    uint64_t magnitude = 0;
    bool too_large = false;
    for (size_t i = start; i < word.size; i++) {
        unsigned digit = (unsigned)(word.data[i] - '0');
        if (digit > 9)
            return "is not an integer";
        too_large |= digit > limit || magnitude > (limit - digit) / 10;
        magnitude = magnitude * 10 + digit;
    }
    if (start == word.size)
        return "is not an integer";
    if (too_large)
        return scalar == SCALAR_INT    ? "does not fit an int"
               : scalar == SCALAR_LONG ? "does not fit a long long"
               : negative              ? "is negative"
                                       : "does not fit its unsigned type";
    if (exact && (word.data[0] == '+' || (word.data[start] == '0' && word.size > 1)))
        return "has a needless sign or leading zero";
    *integer = (int64_t)(negative ? 0 - magnitude : magnitude);
    return NULL;
}

bool word_spells(Bytes word, const char *text) {
    return word.size == strlen(text) && strncasecmp(word.data, text, word.size) == 0;
}

static const char *read_word(Scalar scalar, Bytes word, bool exact, Value *value) {
    switch (scalar) {
    case SCALAR_BOOL:
        value->integer = word_spells(word, "true") || (!exact && word_spells(word, "1"));
        return value->integer || word_spells(word, "false") || (!exact && word_spells(word, "0"))
                   ? NULL
                   : "is neither true nor false";
    case SCALAR_DOUBLE: return real_read(word, &value->real) ? NULL : "is not a number";
    case SCALAR_CHAR:
        if (word.size != 1)
            return "is not one character";
        value->integer = (unsigned char)word.data[0];
        return NULL;
    default: return read_integer(scalar, word, exact, &value->integer);
    }
}

bool scalar_read(Scalar scalar, Bytes word, bool exact, Value *value, Error *error) {
    *value = (Value){0};
    const char *fault = read_word(scalar, word, exact, value);
    if (!fault)
        return true;
    SCOPED_ARENA scratch = {0};
    return fail_input(error, "\"%s\" %s", word_shown(word, &scratch), fault);
}
