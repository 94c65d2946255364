#include "toolchain/source/legacy.h"

#include "base/buffer.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

enum { LAST_SHIFT_JIS_LEAD = 0x9f }; /* of the first range, where Windows-1252 has hardly a letter */

typedef struct {
    bool has_open_literal;
    bool ends_in_comment;
} LineReading;

/* As a compiler would read it. With the newline, a literal that is left open shows as one that reaches it. */
static LineReading read_line(Bytes line, Arena *arena) {
    Bytes text = bytes_of(arena_printf(arena, "%.*s \n", (int)line.size, line.data));
    const char *rest = text.data;
    LineReading reading = {0};
    for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
        rest = scanner.token.text.data + scanner.token.text.size;
        reading.has_open_literal = scanner.token.kind == TOKEN_QUOTED && *rest == '\n';
    }
    reading.ends_in_comment = strstr(rest, "//") != NULL;
    return reading;
}

static bool is_trail_byte(unsigned char lead, const char *after, LineReading reading) {
    if (*after == '"')
        return reading.has_open_literal;
    if (*after == '\\')
        return lead <= LAST_SHIFT_JIS_LEAD && after[1] == 'n';
    return *after != '\n' && !strchr("abefnrtv01234567xuU'?", *after);
}

static void append_line(Bytes line, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    LineReading reading = read_line(line, &scratch);
    for (const char *at = line.data, *end = at + line.size; at < end; at++) {
        unsigned char lead = (unsigned char)*at;
        buffer_putc(out, *at);
        if (lead < 0x80 || at + 1 == end)
            continue;
        buffer_putc(out, *++at);
        /* A backslash at the end would carry the comment over the next line. */
        if (*at == '\\' && at + 1 == end && reading.ends_in_comment)
            buffer_putc(out, '.');
        else if (*at == '\\' && is_trail_byte(lead, at + 1, reading))
            buffer_putc(out, '\\');
    }
}

Bytes legacy_escape_trail_bytes(Bytes text, Arena *arena) {
    Buffer out = {0};
    for (const char *start = text.data, *end = start + text.size; start < end;) {
        const char *newline = memchr(start, '\n', (size_t)(end - start));
        append_line((Bytes){start, (size_t)((newline ? newline : end) - start)}, &out);
        buffer_puts(&out, newline ? "\n" : "");
        start = newline ? newline + 1 : end;
    }
    return buffer_finish(&out, arena);
}
