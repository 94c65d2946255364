#include "report/quote.h"

#include "base/text.h"

#include <string.h>

typedef struct {
    const char *text;
    const char *replacement;
} Substitution;

static void substitute(Buffer *out, const char *text, const Substitution *table, size_t count) {
    while (*text) {
        size_t row = 0;
        while (row < count && !(*text == *table[row].text && text_starts_with(text, table[row].text)))
            row++;
        if (row == count) {
            buffer_putc(out, *text++);
        } else {
            buffer_puts(out, table[row].replacement);
            text += strlen(table[row].text);
        }
    }
}

static const char *defused(const char *printable, Arena *arena) {
    /* GitLab and Jenkins would attach the file that follows. */
    static const Substitution attachment[] = {{"[[ATTACHMENT|", "[[ATTACHMENT\\|"}};
    Buffer result = {0};
    substitute(&result, printable, attachment, COUNT_OF(attachment));
    text_defuse_commands(&result, 0);
    return buffer_finish(&result, arena).data;
}

static const char *quote_block(const char *text, Arena *arena) {
    return defused(text_printable(bytes_of(text ? text : ""), SIZE_MAX, arena), arena);
}

const char *quote_line(const char *text, Arena *arena) {
    return defused(text_printable_name(text ? text : "", arena), arena);
}

void quote_markup_block(Buffer *out, const char *text) {
    SCOPED_ARENA scratch = {0};
    text_escape_markup(out, quote_block(text, &scratch));
}

void quote_markup_line(Buffer *out, const char *text) {
    SCOPED_ARENA scratch = {0};
    text_escape_markup(out, quote_line(text, &scratch));
}

/* A run of backticks, at least `shortest` long, that is longer than any in `text`. */
static const char *fence_for(const char *text, size_t shortest, Arena *arena) {
    size_t length = shortest;
    for (const char *run = strchr(text, '`'); run; run = strchr(run, '`')) {
        size_t run_length = strspn(run, "`");
        length = run_length >= length ? run_length + 1 : length;
        run += run_length;
    }
    return memset(arena_alloc(arena, length + 1, 1), '`', length);
}

void quote_markdown_block(Buffer *out, const char *text) {
    SCOPED_ARENA scratch = {0};
    const char *block = quote_block(text, &scratch);
    const char *fence = fence_for(block, 3, &scratch);
    buffer_printf(out, "%stext\n%s%s%s\n", fence, block, text_ends_with(block, "\n") ? "" : "\n", fence);
}

void quote_markdown_span(Buffer *out, const char *text) {
    /* A bar ends a cell even inside a span, and renderers disagree about one that follows a backslash. */
    static const Substitution bar[] = {{"|", "\\x7c"}};
    SCOPED_ARENA scratch = {0};
    const char *line = quote_line(text, &scratch);
    if (!*line)
        return;
    const char *fence = fence_for(line, 1, &scratch);
    const char *padding = strchr(line, '`') ? " " : "";
    buffer_printf(out, "%s%s", fence, padding);
    substitute(out, line, bar, COUNT_OF(bar));
    buffer_printf(out, "%s%s", padding, fence);
}

static bool starts_formula(const char *text) {
    char first = text[strspn(text, " \t\"")];
    return first && strchr("=+-@", first);
}

void quote_csv(Buffer *out, const char *text) {
    SCOPED_ARENA scratch = {0};
    const char *line = quote_line(text, &scratch);
    bool needs_quotes = strpbrk(line, ",;\t\"") != NULL;
    buffer_puts(out, needs_quotes ? "\"" : "");
    for (const char *at = line; *at; at++) {
        /* In many languages a spreadsheet splits at semicolons, and so finds cells that start there. */
        if ((at == line || at[-1] == ';' || at[-1] == '\t') && starts_formula(at))
            buffer_putc(out, '\'');
        if (*at == '"')
            buffer_putc(out, '"');
        buffer_putc(out, *at);
    }
    buffer_puts(out, needs_quotes ? "\"" : "");
}

void quote_json(Buffer *out, const cJSON *json, bool pretty) {
    static const Substitution command[] = {{"##[", "##\\u005b"}};
    SCOPED_BUFFER printed = {0};
    json_print(json, pretty, &printed);
    buffer_resize(&printed, text_trim(buffer_view(&printed)).size);
    substitute(out, buffer_view(&printed).data, command, COUNT_OF(command));
}
