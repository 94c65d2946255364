#include "problem/markdown.h"

#include <string.h>

static void write_fence(Buffer *out, Bytes code, size_t shortest) {
    size_t length = shortest;
    for (size_t i = 0, run = 0; i < code.size; i++) {
        run = code.data[i] == '`' ? run + 1 : 0;
        length = run >= length ? run + 1 : length;
    }
    while (length-- > 0)
        buffer_putc(out, '`');
}

void markdown_code_block(Buffer *out, const char *language, Bytes code) {
    write_fence(out, code, 3);
    buffer_printf(out, "%s\n", language);
    buffer_append(out, code.data, code.size);
    if (code.size == 0 || code.data[code.size - 1] != '\n')
        buffer_putc(out, '\n');
    write_fence(out, code, 3);
    buffer_putc(out, '\n');
}

void markdown_code_span(Buffer *out, const char *code) {
    const char *padding = strchr(code, '`') ? " " : "";
    write_fence(out, bytes_of(code), 1);
    buffer_printf(out, "%s%s%s", padding, code, padding);
    write_fence(out, bytes_of(code), 1);
}

void markdown_escape(Buffer *out, const char *text) {
    for (; *text; text++) {
        if (strchr("\\`*_[]<>#&~|", *text))
            buffer_putc(out, '\\');
        buffer_putc(out, *text);
    }
}
