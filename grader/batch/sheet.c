#include "batch/sheet.h"

#include "base/text.h"

#include <string.h>

/* The one that the most lines have outside quotes. Excel may name it in a first line, "sep=;". */
static char find_separator(const char **text) {
    if (text_starts_with(*text, "sep=") && (*text)[4] && (*text)[5] == '\n') {
        *text += strlen("sep=;\n");
        return (*text)[-2];
    }
    static const char separators[] = "\t;,";
    size_t lines[3] = {0};
    bool seen[3] = {false};
    bool quoted = false;
    for (const char *at = *text; *at; at++) {
        quoted ^= *at == '"';
        for (size_t i = 0; i < COUNT_OF(lines) && !quoted; i++) {
            lines[i] += *at == separators[i] && !seen[i];
            seen[i] = *at != '\n' && (seen[i] || *at == separators[i]);
        }
    }
    /* A comma loses a tie: beside the others it needs no quotes. */
    size_t best = COUNT_OF(lines) - 1;
    for (size_t i = best; i-- > 0;)
        best = lines[i] > 0 && lines[i] >= lines[best] ? i : best;
    return separators[best];
}

/* Leaves `*text` at the separator, newline or NUL that ends the cell. */
static bool read_cell(const char **text, char separator, Buffer *cell) {
    const char *at = *text + strspn(*text, " ");
    if (*at == '"') {
        for (at++; at[0] != '"' || at[1] == '"'; at += *at == '"' ? 2 : 1) {
            if (!*at)
                return false;
            buffer_putc(cell, *at);
        }
        at++;
    }
    while (*at && *at != separator && *at != '\n')
        buffer_putc(cell, *at++);
    *text = at;
    return true;
}

bool sheet_parse(Bytes raw, Arena *arena, Sheet *sheet, Error *error) {
    Bytes decoded = text_decode(raw, arena);
    if (memchr(decoded.data, '\0', decoded.size) || text_starts_with(decoded.data, "PK\3\4"))
        return fail_input(error, "it is not text; save the spreadsheet as CSV");
    const char *text = decoded.data;
    char separator = find_separator(&text);
    *sheet = (Sheet){0};
    for (size_t number = 1; *text; number++) {
        Row row = {0};
        bool is_empty = true;
        for (bool more = true; more; text += *text != '\0') {
            SCOPED_BUFFER cell = {0};
            if (!read_cell(&text, separator, &cell))
                return fail_input(error, "a quote in row %zu is never closed", number);
            Bytes trimmed = text_trim(buffer_view(&cell));
            *ARENA_PUSH(arena, row.cells, row.count) = bytes_copy(arena, trimmed).data;
            is_empty &= trimmed.size == 0;
            more = *text == separator;
        }
        if (!is_empty)
            *ARENA_PUSH(arena, sheet->rows, sheet->count) = row;
    }
    return true;
}
