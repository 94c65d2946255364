#include "judge/comparison.h"

#include "base/icu.h"
#include "base/spool.h"
#include "base/text.h"
#include "problem/tokens.h"
#include "value/literal.h"
#include "value/wire.h"

#include <unicode/uchar.h>

enum { LITERAL_BYTES = 1000, BYTES_BEFORE = 30, SHOWN_BYTES = 60 };

const char *answer_literal(const Problem *problem, Bytes answer, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER literal = {0};
    SCOPED_BUFFER spaced = {0};
    Value value;
    Error ignored;
    if (!answer.data || !wire_read(problem->signature.result.type, answer, &scratch, &value, &ignored))
        return NULL;
    literal_write(problem->signature.result.type, value, &literal);
    if (literal.size == 0 || literal.data[0] != '[')
        return NULL;
    char quote = 0;
    for (const char *c = literal.data; c < literal.data + literal.size; c++) {
        buffer_putc(&spaced, *c);
        if (quote && *c == '\\')
            buffer_putc(&spaced, *++c);
        else if (quote ? *c == quote : *c == '"' || *c == '\'')
            quote = quote ? '\0' : *c;
        else if (!quote && *c == ',' && c[1] != ' ')
            buffer_putc(&spaced, ' ');
    }
    return text_printable(buffer_view(&spaced), LITERAL_BYTES, arena);
}

/* Gives how many bytes it took. */
static size_t put_visibly(Buffer *out, Bytes text) {
    uint32_t character = 0;
    size_t size = text_next_character(text, &character);
    const char *sign = character == ' '    ? "·"
                       : character == '\t' ? "→"
                       : character == '\n' ? "↵"
                       : character == '\r' ? "\\r"
                                           : NULL;
    if (sign)
        buffer_puts(out, sign);
    else if (character > 127 && (ICU(u_isUWhiteSpace)((UChar32)character) ||
                                 ICU(u_hasBinaryProperty)((UChar32)character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)))
        buffer_printf(out, "\\u%04x", character);
    else
        buffer_append(out, text.data, size ?: 1);
    return size ?: 1;
}

/* The part of a line around the byte at `place`. */
static const char *line_around(Bytes text, size_t place, Arena *arena) {
    SCOPED_BUFFER shown = {0};
    size_t start = place;
    while (start > 0 && text.data[start - 1] != '\n' &&
           (place - start < BYTES_BEFORE || (text.data[start] & 0xc0) == 0x80))
        start--;
    buffer_puts(&shown, start > 0 && text.data[start - 1] != '\n' ? "..." : "");
    size_t at = start;
    bool has_ended = false;
    while (at < text.size && !has_ended && at < start + SHOWN_BYTES) {
        has_ended = text.data[at] == '\n';
        at += put_visibly(&shown, (Bytes){text.data + at, text.size - at});
    }
    buffer_puts(&shown, has_ended ? "" : at < text.size ? "..." : at == start ? "(end of output)" : " (end of output)");
    return text_printable(buffer_view(&shown), SIZE_MAX, arena);
}

static bool is_one_plain_word(Bytes text) {
    text = text_trim(text);
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] <= ' ' || text.data[i] > '~')
            return false;
    return true;
}

AnswerComparison compare_lines(const TokenRules *rules, Bytes expected, Bytes got, Arena *arena) {
    size_t in_expected, in_got;
    if ((!rules->space_change_sensitive && is_one_plain_word(expected) && is_one_plain_word(got)) ||
        !tokens_locate_difference(rules, expected, got, &in_expected, &in_got))
        return (AnswerComparison){0};
    while (in_expected < expected.size && in_got < got.size && expected.data[in_expected] == got.data[in_got]) {
        in_expected++;
        in_got++;
    }
    AnswerComparison comparison = {.line = 1,
                                   .expected_line = line_around(expected, in_expected, arena),
                                   .got_line = line_around(got, in_got, arena)};
    for (Bytes piece = {0}; spool_next_piece((Bytes){got.data, in_got}, &piece);)
        for (size_t i = 0; i < piece.size; i++)
            comparison.line += piece.data[i] == '\n';
    return comparison;
}
