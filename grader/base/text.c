#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Controls, line and direction marks, and the two characters that XML forbids. */
static bool is_unsafe(uint32_t c) {
    return c < 0x20 || (c >= 0x7f && c <= 0x9f) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069) ||
           c == 0xfffe || c == 0xffff;
}

static char *printable(Bytes bytes, size_t limit, bool keep_layout, Arena *arena) {
    SCOPED_BUFFER out = {0};
    size_t done = 0;
    while (done < bytes.size && out.size < limit) {
        uint32_t c = 0;
        size_t length = text_next_character((Bytes){bytes.data + done, bytes.size - done}, &c);
        if (length && (!is_unsafe(c) || (keep_layout && (c == '\n' || c == '\t'))))
            buffer_append(&out, bytes.data + done, length);
        else if (length > 1)
            buffer_printf(&out, "\\u%04x", c);
        else
            buffer_printf(&out, "\\x%02x", (unsigned char)bytes.data[done]);
        done += length ? length : 1;
    }
    if (done < bytes.size)
        buffer_printf(&out, " ... (cut: %zu more bytes)", bytes.size - done);
    return arena_copy(arena, out.data, out.size);
}

char *text_printable(Bytes bytes, size_t limit, Arena *arena) { return printable(bytes, limit, true, arena); }

char *text_printable_name(const char *name, Arena *arena) { return printable(bytes_of(name), SIZE_MAX, false, arena); }

void text_shell_quote(Buffer *out, const char *word) {
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@";
    if (*word && word[strspn(word, PLAIN)] == '\0') {
        buffer_puts(out, word);
        return;
    }
    buffer_putc(out, '\'');
    for (; *word; word++) {
        if (*word == '\'')
            buffer_puts(out, "'\\'");
        buffer_putc(out, *word);
    }
    buffer_putc(out, '\'');
}

void text_escape_markup(Buffer *out, const char *text) {
    SCOPED_ARENA scratch = {0};
    for (const char *c = text_printable(bytes_of(text), SIZE_MAX, &scratch); *c; c++) {
        switch (*c) {
        case '&': buffer_puts(out, "&amp;"); break;
        case '<': buffer_puts(out, "&lt;"); break;
        case '>': buffer_puts(out, "&gt;"); break;
        case '"': buffer_puts(out, "&quot;"); break;
        case '\'': buffer_puts(out, "&#39;"); break;
        default: buffer_putc(out, *c);
        }
    }
}

Bytes text_trim(Bytes text) {
    while (text.size && isspace((unsigned char)text.data[0]))
        text = (Bytes){text.data + 1, text.size - 1};
    while (text.size && isspace((unsigned char)text.data[text.size - 1]))
        text.size--;
    return text;
}

Bytes text_line_around(Bytes text, const char *place) {
    const char *before = memrchr(text.data, '\n', (size_t)(place - text.data));
    const char *after = memchr(place, '\n', text.size - (size_t)(place - text.data));
    const char *start = before ? before + 1 : text.data;
    return (Bytes){start, (size_t)((after ?: text.data + text.size) - start)};
}

bool text_starts_with(const char *text, const char *prefix) { return strncmp(text, prefix, strlen(prefix)) == 0; }

bool text_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text);
    return length >= strlen(suffix) && strcmp(text + length - strlen(suffix), suffix) == 0;
}

bool text_to_integer(const char *text, int64_t *number) {
    char *end;
    errno = 0;
    long long parsed = strtoll(text, &end, 10);
    if (errno || end == text || *end || isspace((unsigned char)*text))
        return false;
    *number = parsed;
    return true;
}

const char *text_join(const char *const *words, size_t count, Arena *arena) {
    Buffer list = {0};
    for (size_t i = 0; i < count; i++)
        buffer_printf(&list, "%s%s", i > 0 ? ", " : "", words[i]);
    return buffer_finish(&list, arena).data;
}

void text_defuse_commands(Buffer *text, size_t from) {
    SCOPED_ARENA scratch = {0};
    const char *rest = arena_strdup(&scratch, buffer_view(text).data + from);
    buffer_resize(text, from);
    /* The runner trims Unicode blanks too, so only visible ASCII ends the start of a line. */
    for (bool at_start = true; *rest; rest++) {
        if (at_start && text_starts_with(rest, "::"))
            buffer_putc(text, '\\');
        buffer_putc(text, *rest);
        if (text_starts_with(rest, "##["))
            buffer_putc(text, '\\');
        at_start = *rest == '\n' || (at_start && !isgraph((unsigned char)*rest));
    }
}
