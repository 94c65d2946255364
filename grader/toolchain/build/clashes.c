#include "toolchain/build/clashes.h"

#include "base/buffer.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

/* An error can mask the next, as `false` does `true` in an enum. */
enum { MOST_ROUNDS = 4, MOST_ERRORS = 32, TAB_COLUMNS = 8, LONGEST_LINE = 4096 };

static const char KEYWORDS[] =
    "auto break case char const continue default defined do double else enum extern float for "
    "goto if inline int long register restrict return short signed sizeof static struct switch "
    "typedef union unsigned void volatile while";

typedef struct {
    Buffer names;
    Bytes *messages; /* the line that told of each */
    size_t count;
} Clashes;

/* clang counts bytes, and gcc what a terminal shows: from U+3000 on, characters are nearly all wide. */
static int column_of(Bytes line, const char *word, bool is_clang) {
    int shown = 0;
    for (const unsigned char *at = (const unsigned char *)line.data; (const char *)at < word; at++)
        shown += is_clang      ? 1
                 : *at == '\t' ? TAB_COLUMNS - shown % TAB_COLUMNS
                 : *at >= 0xe3 ? 2
                               : (*at & 0xc0) != 0x80;
    return shown + 1;
}

/* Where clang expects a semicolon, it points at the space before the token. */
static bool points_at(const RawMessage *message, int column, bool is_clang) {
    return column == message->column || (is_clang && column > message->column && strstr(message->text, "expected ';'"));
}

/* A name that the message points at, unless it is being called: hiding that would only hide its prototype. */
static Token name_in_error(const Source *source, const RawMessage *message, bool is_clang) {
    const Source *file = source_file(source, message->place.file);
    Bytes line = source_line(file, message->place.line);
    for (Scanner scanner = scan_start(file->text); scan_next(&scanner) && scanner.token.line <= message->place.line;)
        if (scanner.token.line == message->place.line && scanner.token.text.data - line.data < LONGEST_LINE &&
            points_at(message, column_of(line, scanner.token.text.data, is_clang), is_clang))
            return scanner.token.braces > 0 && token_is(scanner.next, "(") ? (Token){0} : scanner.token;
    return (Token){0};
}

/* From gcc's `"NAME" redefined` and clang's `'NAME' macro redefined`. */
static Token redefined_macro(const RawMessage *message) {
    return strstr(message->text, " redefined") ? scan_start(bytes_of(message->text + 1)).next : (Token){0};
}

static Token clashing_name(const BuildRequest *request, const RawMessage *message, bool is_clang) {
    if (!message->is_error)
        return request->rules.warnings == WARNINGS_IGNORE ? (Token){0} : redefined_macro(message);
    bool lacks_name = strstr(message->text, "undeclared") || strstr(message->text, "unknown type name");
    return lacks_name ? (Token){0} : name_in_error(request->source, message, is_clang);
}

/* Gives whether any is new. */
static bool add_clashes(const BuildDir *dir, const BuildRequest *request, Bytes output, Clashes *clashes) {
    Arena *arena = dir->arena;
    size_t known = clashes->count, errors = 0;
    for (RawMessage message; errors < MOST_ERRORS && messages_next(&output, arena, &message);) {
        errors += message.is_error;
        Token name = message.place.line > 0 ? clashing_name(request, &message, dir->toolchain->is_clang) : (Token){0};
        if (name.kind != TOKEN_WORD || *name.text.data <= '9' || token_is_among(name, KEYWORDS) ||
            token_is_among(name, buffer_view(&clashes->names).data))
            continue;
        buffer_printf(&clashes->names, " %.*s", (int)name.text.size, name.text.data);
        *ARENA_PUSH(arena, clashes->messages, clashes->count) = message.line;
    }
    return clashes->count > known;
}

/* Then the name clashes with what the file itself declares or includes. */
static bool happens_alone(const Clashes *clashes, const Compilation *alone) {
    for (size_t i = 0; i < clashes->count && !alone->succeeded; i++)
        if (memmem(alone->output.data, alone->output.size, clashes->messages[i].data, clashes->messages[i].size))
            return true;
    return false;
}

static bool hide_clashes(const BuildDir *dir, const BuildRequest *request, const char *action, Clashes *clashes,
                         Unit *unit, Compilation *compilation, Error *error) {
    for (int round = 0; round < MOST_ROUNDS && !compilation->limit_passed; round++) {
        if (!add_clashes(dir, request, compilation->output, clashes))
            break;
        unit->prelude.hidden_names = bytes_copy(dir->arena, buffer_view(&clashes->names)).data;
        if (!compile_unit(dir, request, unit, "", action, compilation, error))
            return false;
    }
    return true;
}

bool settle_prelude(const BuildDir *dir, const BuildRequest *request, const char *action, Unit *unit,
                    Compilation *compilation, Error *error) {
    if (compilation->limit_passed || compilation->errors.is_fatal || request->is_generated)
        return true;
    Clashes clashes = {0};
    Unit hiding = *unit;
    Compilation hidden = *compilation, alone;
    bool ran = hide_clashes(dir, request, action, &clashes, &hiding, &hidden, error);
    buffer_free(&clashes.names);
    if (!ran || (compilation->succeeded && clashes.count == 0))
        return ran;
    /* It needs the macro before it redefines it. The failed attempt took the object away. */
    if (compilation->succeeded && !hidden.succeeded)
        return compile_unit(dir, request, unit, "", action, compilation, error);

    Unit bare = hiding;
    bare.prelude.is_omitted = true;
    if (!compile_unit(dir, request, &bare, "", hidden.succeeded ? "-fsyntax-only" : action, &alone, error))
        return false;
    if (hidden.succeeded ? compilation->succeeded || !happens_alone(&clashes, &alone) : alone.succeeded) {
        *unit = hidden.succeeded ? hiding : bare;
        *compilation = hidden.succeeded ? hidden : alone;
        return true;
    }
    /* Without a prelude a file has errors that are not its own, so those are shown only if the prelude was in its way.
     */
    if (!hidden.succeeded && hidden.errors.in_source < compilation->errors.in_source)
        *compilation = hidden;
    if (compilation->errors.mentions_prelude && alone.errors.in_source <= compilation->errors.in_source)
        *compilation = alone;
    return true;
}
