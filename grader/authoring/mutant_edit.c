#include "authoring/mutant_edit.h"

#include "base/buffer.h"
#include "base/text.h"
#include "toolchain/source/tokenize.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Source *source;
    Arena *arena;
    Token *tokens;
    size_t token_count;
    Edit **edits;
    size_t *edit_count;
} Finder;

static const struct {
    const char *kind;
    const char *before;
    const char *after;
} SWAPS[] = {
    {"bound", "<", "<="},          {"bound", "<=", "<"},          {"bound", ">", ">="},
    {"bound", ">=", ">"},          {"operator", "<", ">"},        {"operator", ">", "<"},
    {"operator", "<=", "=="},      {"operator", ">=", "=="},      {"operator", "==", "!="},
    {"operator", "!=", "=="},      {"operator", "+", "-"},        {"operator", "-", "+"},
    {"operator", "/", "*"},        {"operator", "%", "/"},        {"operator", "+=", "-="},
    {"operator", "+=", "="},       {"operator", "-=", "+="},      {"operator", "++", "--"},
    {"operator", "--", "++"},      {"operator", "&&", "||"},      {"operator", "||", "&&"},
    {"operator", "!", ""},         {"operator", "<<", ">>"},      {"operator", ">>", "<<"},
    {"constant", "true", "false"}, {"constant", "false", "true"}, {"statement", "break", "continue"},
    {"type", "int", "short"},      {"type", "double", "float"},   {"type", "int64_t", "int32_t"},
};

static void read_tokens(Finder *finder, Arena *scratch) {
    for (Scanner scanner = scan_start(finder->source->text); scan_next(&scanner);)
        if (!scanner.token.in_directive)
            *ARENA_PUSH(scratch, finder->tokens, finder->token_count) = scanner.token;
}

/* Questions about a token. An index before the first or past the last is no token. */

static Token token_at(const Finder *finder, size_t index) {
    return index < finder->token_count ? finder->tokens[index] : (Token){.kind = TOKEN_END};
}

static bool is(const Finder *finder, size_t index, const char *text) { return token_is(token_at(finder, index), text); }

static bool is_among(const Finder *finder, size_t index, const char *words) {
    return token_is_among(token_at(finder, index), words);
}

static bool is_name(const Finder *finder, size_t index) {
    Token token = token_at(finder, index);
    return token.kind == TOKEN_WORD && !isdigit((unsigned char)*token.text.data);
}

/* Finding edits. */

static void add(Finder *finder, const char *kind, size_t first, size_t last, const char *after) {
    const char *start = finder->tokens[first].text.data;
    Bytes end = finder->tokens[last].text;
    *ARENA_PUSH(finder->arena, *finder->edits, *finder->edit_count) =
        (Edit){finder->source, kind, finder->tokens[first].line, {start, (size_t)(end.data + end.size - start)}, after};
}

static void find_swaps(Finder *finder, size_t index) {
    for (size_t i = 0; i < COUNT_OF(SWAPS); i++)
        if (is(finder, index, SWAPS[i].before))
            add(finder, SWAPS[i].kind, index, index, SWAPS[i].after);
    /* A star with a space on both sides is taken for a product, and any other for a pointer. */
    const char *text = finder->tokens[index].text.data;
    if (is(finder, index, "*") && text[-1] == ' ' && text[1] == ' ')
        add(finder, "operator", index, index, "+");
}

static void find_narrower_types(Finder *finder, size_t index) {
    if (!is(finder, index, "long") || is(finder, index - 1, "long"))
        return;
    size_t last = index + is(finder, index + 1, "long");
    last += is(finder, last + 1, "int");
    add(finder, "type", index, last, "int");
    add(finder, "type", index, last, "float");
}

static void find_constants(Finder *finder, size_t index) {
    Bytes text = finder->tokens[index].text;
    size_t digits = strspn(text.data, "0123456789");
    if (digits == 0 || digits > 18 || digits + strspn(text.data + digits, "uUlL") != text.size)
        return;
    long long value = strtoll(text.data, NULL, 0);
    for (int step = -1; step <= 1; step += 2)
        add(finder, "constant", index, index,
            arena_printf(finder->arena, value + step < 0 ? "(%lld%.*s)" : "%lld%.*s", value + step,
                         (int)(text.size - digits), text.data + digits));
}

/* A name that is the whole right side of a comparison. */
static void find_bounds(Finder *finder, size_t index) {
    if (!is_name(finder, index) || !is_among(finder, index - 1, "< <= > >= ==") ||
        !is_among(finder, index + 1, "; ) && || ?"))
        return;
    Bytes name = finder->tokens[index].text;
    add(finder, "bound", index, index, arena_printf(finder->arena, "%.*s - 1", (int)name.size, name.data));
    add(finder, "bound", index, index, arena_printf(finder->arena, "%.*s + 1", (int)name.size, name.data));
}

/* Assignments, calls and jumps. Without a declaration the file would not compile, and a leak is no fault. */
static void find_dropped_statement(Finder *finder, size_t index) {
    if (finder->tokens[index].parentheses > 0 || !is_among(finder, index - 1, "; { } ) else"))
        return;
    bool is_simple = is_name(finder, index) && !is_name(finder, index + 1) && !is_among(finder, index + 1, "* { :") &&
                     !is_among(finder, index, "if for while switch return case else free");
    if (!is_simple && !is_among(finder, index, "* ++ --"))
        return;
    for (size_t last = index; last < finder->token_count && finder->tokens[last].braces >= finder->tokens[index].braces;
         last++)
        if (is(finder, last, ";")) {
            add(finder, "statement", index, last, ";");
            return;
        }
}

void edits_find(const Source *source, Arena *arena, Edit **edits, size_t *count) {
    SCOPED_ARENA scratch = {0};
    Finder finder = {.source = source, .arena = arena, .edits = edits, .edit_count = count};
    if (source->refusal)
        return;
    read_tokens(&finder, &scratch);
    for (size_t i = 0; i < finder.token_count; i++) {
        find_narrower_types(&finder, i);
        find_constants(&finder, i);
        if (finder.tokens[i].braces <= 0)
            continue;
        find_swaps(&finder, i);
        find_bounds(&finder, i);
        find_dropped_statement(&finder, i);
    }
}

Source edit_apply(const Edit *edit, Arena *arena) {
    SCOPED_BUFFER text = {0};
    Bytes original = edit->source->text;
    size_t start = (size_t)(edit->before.data - original.data);
    size_t end = start + edit->before.size;
    buffer_append(&text, original.data, start);
    /* The spaces keep `a+-b` from becoming `a--b`. */
    buffer_printf(&text, " %s ", edit->after);
    buffer_append(&text, original.data + end, original.size - end);
    return (Source){.name = edit->source->name, .text = buffer_finish(&text, arena)};
}

Bytes edit_show(const Edit *edit, Arena *arena) {
    const char *start = edit->before.data, *rest = start + edit->before.size;
    while (start > edit->source->text.data && start[-1] != '\n')
        start--;
    return text_trim(bytes_of(arena_printf(arena, "%.*s%s%.*s", (int)(edit->before.data - start), start, edit->after,
                                           (int)strcspn(rest, "\n"), rest)));
}
