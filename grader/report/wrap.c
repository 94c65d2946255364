#include "report/wrap.h"

#include <string.h>

size_t wrap_width(Bytes text) {
    size_t width = 0;
    bool in_code = false;
    for (size_t i = 0; i < text.size; i++) {
        in_code |= text.data[i] == '\033';
        width += !in_code && (text.data[i] & 0xc0) != 0x80;
        in_code &= text.data[i] != 'm';
    }
    return width;
}

void wrap_paragraph(Buffer *out, const char *first, const char *text) {
    size_t indent = wrap_width(bytes_of(first)), column = indent;
    buffer_puts(out, first);
    while (*text) {
        size_t spaces = strspn(text, " ");
        Bytes word = {text + spaces, strcspn(text + spaces, " \n")};
        text = word.data + word.size;
        if (column > indent && column + spaces + wrap_width(word) > TERMINAL_COLUMNS) {
            buffer_printf(out, "\n%*s", (int)indent, "");
            column = indent;
            spaces = 0;
        }
        buffer_append(out, word.data - spaces, spaces + word.size);
        column += spaces + wrap_width(word);
        if (*text == '\n' && *++text) {
            buffer_printf(out, "\n%*s", (int)indent, "");
            column = indent;
        }
    }
    buffer_putc(out, '\n');
}

void wrap_block(Buffer *out, const char *first, const char *text) {
    int indent = (int)wrap_width(bytes_of(first));
    buffer_puts(out, first);
    for (; *text && strcmp(text, "\n") != 0; text++) {
        buffer_putc(out, *text);
        if (text[0] == '\n' && text[1] != '\n')
            buffer_printf(out, "%*s", indent, "");
    }
    buffer_putc(out, '\n');
}
