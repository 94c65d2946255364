#include "analysis/macro_uses.h"

#include "base/buffer.h"
#include "toolchain/source/tokenize.h"

enum { MOST_MACROS = 256, MOST_ARGUMENTS = 8, MOST_NESTING = 3, MOST_BYTES = 64 * 1024 };

typedef struct {
    Bytes items[MOST_ARGUMENTS];
    size_t count;
} MacroArguments;

typedef struct {
    Bytes name;
    bool has_parameters;
    MacroArguments parameters;
    Scanner body; /* on the token before it */
    bool is_usable;
} SourceMacro;

typedef struct {
    SourceMacro items[MOST_MACROS];
    size_t count;
} SourceMacros;

static const char *end_of(Token token) { return token.text.data + token.text.size; }

/* From the name before the parenthesis to the one that closes it. */
static bool read_arguments(Scanner *scanner, MacroArguments *arguments) {
    if (!token_is(scanner->next, "(") || !scan_next(scanner))
        return false;
    const char *start = end_of(scanner->token);
    for (int depth = 1; depth > 0 && arguments->count < MOST_ARGUMENTS && scan_next(scanner);) {
        depth += token_is(scanner->token, "(") - token_is(scanner->token, ")");
        if (depth == 0 || (depth == 1 && token_is(scanner->token, ","))) {
            arguments->items[arguments->count++] = (Bytes){start, (size_t)(scanner->token.text.data - start)};
            start = end_of(scanner->token);
        }
        if (depth == 0)
            return true;
    }
    return false;
}

/* Moves on within a directive. A `#` on a later line starts the next one. */
static bool next_in_body(Scanner *scanner) {
    return scanner->next.in_directive && !(token_is(scanner->next, "#") && scanner->next.line > scanner->token.line) &&
           scan_next(scanner);
}

static SourceMacro *find_macro(SourceMacros *macros, Bytes name) {
    for (size_t i = 0; i < macros->count; i++)
        if (bytes_equal(macros->items[i].name, name))
            return &macros->items[i];
    return NULL;
}

static void read_macros(Bytes text, SourceMacros *macros) {
    for (Scanner scanner = scan_start(text); scan_next(&scanner) && macros->count < MOST_MACROS;) {
        if (!scanner.token.in_directive || !token_is_among(scanner.previous, "define undef"))
            continue;
        SourceMacro macro = {.name = scanner.token.text, .body = scanner}, *known = find_macro(macros, macro.name);
        if (known) {
            known->is_usable = false;
            continue;
        }
        macro.has_parameters = token_is(scanner.next, "(") && scanner.next.text.data == end_of(scanner.token);
        macro.is_usable = token_is(scanner.previous, "define") &&
                          (!macro.has_parameters || read_arguments(&macro.body, &macro.parameters)) &&
                          !token_is(macro.body.previous, ".");
        for (Scanner body = macro.body; macro.is_usable && next_in_body(&body);)
            macro.is_usable = !token_is(body.token, "#") && !bytes_equal(body.token.text, macro.name);
        macros->items[macros->count++] = macro;
    }
}

/* On one line, and without comments. */
static void write_tokens(Bytes text, Buffer *out) {
    for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
        buffer_append(out, scanner.token.text.data, scanner.token.text.size);
        if (scanner.next.kind != TOKEN_END && scanner.next.text.data != end_of(scanner.token))
            buffer_putc(out, ' ');
    }
}

static Bytes argument_for(const SourceMacro *macro, const MacroArguments *arguments, Token token) {
    for (size_t i = 0; i < arguments->count; i++) {
        Scanner parameter = scan_start(macro->parameters.items[i]);
        if (scan_next(&parameter) && bytes_equal(parameter.token.text, token.text))
            return arguments->items[i];
    }
    return (Bytes){0};
}

/* Tokens that touch stay so, since a number such as 1e-9 is several. */
static void write_body(const SourceMacro *macro, const MacroArguments *arguments, Buffer *out) {
    for (Scanner body = macro->body; next_in_body(&body) && out->size < MOST_BYTES;) {
        Bytes argument = argument_for(macro, arguments, body.token);
        if (argument.data || body.token.text.data != end_of(body.previous))
            buffer_putc(out, ' ');
        write_tokens(argument.data ? argument : body.token.text, out);
        if (argument.data)
            buffer_putc(out, ' ');
    }
    buffer_putc(out, ' ');
}

static Bytes expand_once(Bytes text, SourceMacros *macros, Arena *arena) {
    Buffer out = {0};
    const char *copied = text.data;
    for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
        Token name = scanner.token;
        bool starts_statement = name.braces > 0 && !name.in_directive && token_is_among(scanner.previous, "; { }");
        const SourceMacro *macro = starts_statement ? find_macro(macros, name.text) : NULL;
        MacroArguments arguments = {0};
        if (!macro || !macro->is_usable ||
            (macro->has_parameters &&
             (!read_arguments(&scanner, &arguments) || arguments.count != macro->parameters.count)))
            continue;
        buffer_append(&out, copied, (size_t)(name.text.data - copied));
        write_body(macro, &arguments, &out);
        for (int line = name.line; line < scanner.token.line; line++)
            buffer_putc(&out, '\n');
        copied = end_of(scanner.token);
    }
    buffer_append(&out, copied, (size_t)(text.data + text.size - copied));
    return buffer_finish(&out, arena);
}

Bytes macro_uses_expand(const Source *source, size_t file, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    SourceMacros *macros = ARENA_NEW(&scratch, SourceMacros, 1);
    Bytes original = source_file(source, file)->text, text = original;
    for (size_t i = 0; i < source_file_count(source); i++)
        if (i == file || source_is_header(source_file(source, i)))
            read_macros(source_file(source, i)->text, macros);
    for (int i = 0; i < MOST_NESTING && macros->count > 0 && text.size < MOST_BYTES; i++)
        text = expand_once(text, macros, arena);
    return text.size < MOST_BYTES ? text : original;
}
