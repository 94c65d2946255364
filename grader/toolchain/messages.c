#include "toolchain/messages.h"

#include "base/text.h"
#include "toolchain/source/prelude.h"
#include "toolchain/source/shim.h"

#include <stdlib.h>
#include <string.h>

enum { SHOWN_BYTES = 16 * 1024, LINE_BYTES = 400, MOST_MESSAGES = 100 };

#define FURTHER_FILE "submission-"

const char *compiled_name(size_t file, Arena *arena) {
    return file == 0 ? SOURCE_FILE : arena_printf(arena, FURTHER_FILE "%zu.c", file);
}

/* Gives the length of the compiled_name that `text` starts with, before a colon; or 0. */
static size_t read_compiled_name(const char *text, size_t *file) {
    *file = 0;
    if (!text_starts_with(text, FURTHER_FILE))
        return text_starts_with(text, SOURCE_FILE ":") ? strlen(SOURCE_FILE) : 0;
    char *end;
    *file = strtoul(text + strlen(FURTHER_FILE), &end, 10);
    return text_starts_with(end, ".c:") ? (size_t)(end - text) + strlen(".c") : 0;
}

SourcePlace compiled_place(const char *text) {
    size_t file, size = read_compiled_name(text, &file);
    int line = size > 0 ? (int)strtol(text + size + 1, NULL, 10) : 0;
    return line > 0 ? (SourcePlace){file, line} : (SourcePlace){0};
}

bool messages_next_line(Bytes *rest, Bytes *line) {
    if (rest->size == 0)
        return false;
    const char *newline = memchr(rest->data, '\n', rest->size);
    *line = (Bytes){rest->data, newline ? (size_t)(newline - rest->data) : rest->size};
    size_t taken = line->size + (newline != NULL);
    *rest = (Bytes){rest->data + taken, rest->size - taken};
    return true;
}

static bool holds(Bytes text, const char *part) {
    return text.size && memmem(text.data, text.size, part, strlen(part));
}

/* From "FILE:LINE:COLUMN: KIND: TEXT", where the column may be missing. The message's text points into `line`. */
static bool parse_message(const char *line, RawMessage *message) {
    static const char *const KINDS[] = {" warning: ", " error: ", " fatal error: ", " Error: "};
    const char *colon = strchr(line, ':');
    char *end;
    if (*line == ' ' || !colon || colon[1] < '1' || colon[1] > '9')
        return false;
    (void)strtol(colon + 1, &end, 10);
    int column = *end == ':' && end[1] != ' ' ? (int)strtol(end + 1, &end, 10) : 0;
    SourcePlace place = compiled_place(line);
    for (size_t kind = 0; kind < COUNT_OF(KINDS) && *end == ':'; kind++) {
        if (text_starts_with(end + 1, KINDS[kind])) {
            *message = (RawMessage){bytes_of(line), place, place.line > 0 ? column : 0, .is_error = kind > 0,
                                    .text = end + 1 + strlen(KINDS[kind])};
            return true;
        }
    }
    return false;
}

bool messages_next(Bytes *output, Arena *arena, RawMessage *message) {
    for (Bytes line; messages_next_line(output, &line);)
        if (line.size > 0 && *line.data != ' ' &&
            parse_message(arena_copy(arena, line.data, line.size < LINE_BYTES ? line.size : LINE_BYTES), message))
            return true;
    return false;
}

ErrorCounts messages_count_errors(Bytes output) {
    SCOPED_ARENA scratch = {0};
    ErrorCounts counts = {.mentions_shim = holds(output, SHIM_FILE ":"),
                          .mentions_prelude = holds(output, PRELUDE_FILE ":") || holds(output, HEADERS_FILE ":")};
    for (RawMessage message; messages_next(&output, &scratch, &message);) {
        counts.in_source += message.is_error && !text_starts_with(message.line.data, SHIM_FILE);
        counts.is_fatal |= holds(message.line, " fatal error: ");
    }
    return counts;
}

/* Quoted source, which starts with a space under gcc, is left as it is. */
static void append_with_name(Buffer *out, const char *line, const Source *source, Arena *arena) {
    bool may_name_file = *line != ' ' || text_starts_with(line + strspn(line, " "), "from ") ||
                         text_starts_with(line + strspn(line, " "), "inlined from ");
    const char *place = may_name_file ? strstr(line, "submission") : NULL;
    size_t file, size = place ? read_compiled_name(place, &file) : 0;
    if (size > 0)
        buffer_printf(out, "%.*s%s%s\n", (int)(place - line), line,
                      text_printable_name(source_file(source, file)->name, arena), place + size);
    else
        buffer_printf(out, "%s\n", line);
}

static void add_message(const Source *source, RawMessage raw, Arena *arena, Build *build) {
    /* Warnings leave room for the errors that may follow them. */
    if (build->message_count >= (raw.is_error ? MOST_MESSAGES : MOST_MESSAGES / 2))
        return;
    *ARENA_PUSH(arena, build->messages, build->message_count) =
        (CompilerMessage){raw.place.line, raw.column, raw.is_error, arena_strdup(arena, raw.text),
                          .file = raw.place.line > 0 ? source_file_name(source, raw.place.file, arena) : NULL};
}

void messages_add_error(const Source *source, SourcePlace place, const char *text, Arena *arena, Build *build) {
    add_message(source, (RawMessage){.place = place, .is_error = true, .text = text}, arena, build);
    build->output = arena_printf(arena, "%s%s%s: error: %s\n", build->output,
                                 text_printable_name(source_file(source, place.file)->name, arena),
                                 place.line > 0 ? arena_printf(arena, ":%d", place.line) : "", text);
}

void messages_present(Bytes output, const Source *source, Arena *arena, Build *build) {
    /* Where not all can be shown, the errors come first. */
    bool hides_warnings = output.size > SHOWN_BYTES && messages_count_errors(output).in_source > 0;
    SCOPED_BUFFER shown = {0};
    bool is_hidden = false;
    for (Bytes raw; shown.size <= SHOWN_BYTES && messages_next_line(&output, &raw);) {
        SCOPED_ARENA scratch = {0};
        const char *line = text_printable(raw, LINE_BYTES, &scratch);
        RawMessage message;
        if (text_starts_with(line, SHIM_FILE) || strstr(line, "__grader_")) {
            is_hidden = true;
        } else if (parse_message(line, &message)) {
            add_message(source, message, arena, build);
            is_hidden = hides_warnings && !message.is_error;
        }
        if (!is_hidden)
            append_with_name(&shown, line, source, &scratch);
    }
    build->output = text_printable(buffer_view(&shown), SHOWN_BYTES, arena);
}
