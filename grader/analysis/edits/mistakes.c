#include "analysis/edits/mistakes.h"

#include "analysis/edits/token_list.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Source *source;
    Arena *arena;
    TokenList list;
    Edit **edits;
    size_t *edit_count;
} MistakeFinder;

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

static void add(MistakeFinder *finder, const char *kind, size_t first, size_t last, const char *after) {
    *ARENA_PUSH(finder->arena, *finder->edits, *finder->edit_count) = (Edit){
        finder->source, kind, finder->list.tokens[first].line, token_span(&finder->list, first, last + 1), after};
}

static void find_swaps(MistakeFinder *finder, size_t index) {
    for (size_t i = 0; i < COUNT_OF(SWAPS); i++)
        if (is_at(&finder->list, index, SWAPS[i].before))
            add(finder, SWAPS[i].kind, index, index, SWAPS[i].after);
    /* A star with a space on both sides is taken for a product, and any other for a pointer. */
    const char *text = finder->list.tokens[index].text.data;
    if (is_at(&finder->list, index, "*") && text[-1] == ' ' && text[1] == ' ')
        add(finder, "operator", index, index, "+");
}

static void find_narrower_types(MistakeFinder *finder, size_t index) {
    if (!is_at(&finder->list, index, "long") || is_at(&finder->list, index - 1, "long"))
        return;
    size_t last = index + is_at(&finder->list, index + 1, "long");
    last += is_at(&finder->list, last + 1, "int");
    add(finder, "type", index, last, "int");
    add(finder, "type", index, last, "float");
}

static void find_constants(MistakeFinder *finder, size_t index) {
    Bytes text = finder->list.tokens[index].text;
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
static void find_bounds(MistakeFinder *finder, size_t index) {
    if (!is_name(&finder->list, index) || !is_at(&finder->list, index - 1, "< <= > >= ==") ||
        !is_at(&finder->list, index + 1, "; ) && || ?"))
        return;
    Bytes name = finder->list.tokens[index].text;
    add(finder, "bound", index, index, arena_printf(finder->arena, "%.*s - 1", (int)name.size, name.data));
    add(finder, "bound", index, index, arena_printf(finder->arena, "%.*s + 1", (int)name.size, name.data));
}

/* Assignments, calls and jumps. Without a declaration the file would not compile, and a leak is no fault. */
static void find_dropped_statement(MistakeFinder *finder, size_t index) {
    if (finder->list.tokens[index].parentheses > 0 || !is_at(&finder->list, index - 1, "; { } ) else"))
        return;
    bool is_simple = is_name(&finder->list, index) && !is_name(&finder->list, index + 1) &&
                     !is_at(&finder->list, index + 1, "* { :") &&
                     !is_at(&finder->list, index, "if for while switch return case else free");
    if (!is_simple && !is_at(&finder->list, index, "* ++ --"))
        return;
    for (size_t last = index;
         last < finder->list.count && finder->list.tokens[last].braces >= finder->list.tokens[index].braces; last++)
        if (is_at(&finder->list, last, ";")) {
            add(finder, "statement", index, last, ";");
            return;
        }
}

void mistakes_find(const Source *source, Arena *arena, Edit **edits, size_t *count) {
    SCOPED_ARENA scratch = {0};
    MistakeFinder finder = {.source = source, .arena = arena, .edits = edits, .edit_count = count};
    if (source->refusal)
        return;
    finder.list = token_list_read(source->text, &scratch);
    for (size_t i = 0; i < finder.list.count; i++) {
        find_narrower_types(&finder, i);
        find_constants(&finder, i);
        if (finder.list.tokens[i].braces <= 0)
            continue;
        find_swaps(&finder, i);
        find_bounds(&finder, i);
        find_dropped_statement(&finder, i);
    }
}
