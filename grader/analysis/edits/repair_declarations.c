/* Types, sizes of arrays, and constants outside functions. Each of these needs a build of its own. */
#include "analysis/edits/repair_finder.h"

#include <stdlib.h>
#include <string.h>

enum { LARGE_DIGITS = 8 };

static const struct {
    const char *before; /* the type's last word */
    const char *after;
    const char *scanned; /* the conversions for the new type */
    const char *printed; /* NULL if they stay */
    int cost;
} RETYPINGS[] = {
    {"short", "int", "d", "d", COST_TINY},
    {"float", "double", "lf", NULL, COST_SMALL},
    {"float", "long long", "lld", "lld", COST_MEDIUM},
    {"int int32_t unsigned", "long long", "lld", "lld", COST_MEDIUM},
    {"int", "double", "lf", "f", COST_LARGE},
    {"char float double unsigned size_t", "int", "d", "d", COST_UNLIKELY},
};

static bool names_variable_of(const RepairFinder *finder, TokenRange argument, size_t type_first) {
    size_t at = argument.first + is_at(finder->list, argument.first, "&");
    const DeclaredName *declared = outline_lookup(finder->outline, finder->list->tokens[at].text, at);
    return declared && declared->kind != DECLARED_MACRO && declared->type_first == type_first;
}

/* The call's format with `letters` for each argument that is declared with the type; NULL if that changes nothing. */
static const char *retyped_format(const RepairFinder *finder, size_t call, size_t type_first, const char *letters) {
    const TokenList *list = finder->list;
    Bytes format = list->tokens[call + 2].text;
    size_t close = list->partners[call + 1], comma = token_find(list, call + 2, close, ",");
    SCOPED_BUFFER text = {0};
    for (size_t at = 0; at < format.size;) {
        Bytes conversion = format_conversion(format, at);
        size_t size = conversion.size ?: 1, kept = size;
        if (conversion.size > 0 && conversion.data[1] != '%' && comma < close) {
            TokenRange argument = {comma + 1, token_find(list, comma + 1, close, ",")};
            if (names_variable_of(finder, argument, type_first) && !strchr("cs]", conversion.data[size - 1]))
                kept = strcspn(conversion.data, "hlLzdiufgex");
            comma = argument.end;
        }
        buffer_printf(&text, "%.*s%s", (int)(kept < size ? kept : size), format.data + at, kept < size ? letters : "");
        at += size;
    }
    return bytes_equal(buffer_view(&text), format) ? NULL : arena_strdup(finder->arena, text.data);
}

/* A new type, with the one format that must follow it. With more than one it is no small edit. */
static void add_retyping(RepairFinder *finder, const DeclaredName *declared, size_t row, int cost) {
    const TokenList *list = finder->list;
    Edit *companion = NULL;
    for (size_t call = 0; call + 2 < list->count; call++) {
        const char *letters = is_at(list, call, "scanf")    ? RETYPINGS[row].scanned
                              : is_at(list, call, "printf") ? RETYPINGS[row].printed
                                                            : NULL;
        const char *format = letters && list->tokens[call + 2].kind == TOKEN_QUOTED
                                 ? retyped_format(finder, call, declared->type_first, letters)
                                 : NULL;
        if (!format)
            continue;
        if (companion)
            return;
        companion = ARENA_NEW(finder->arena, Edit, 1);
        *companion =
            (Edit){finder->request->source, "format", list->tokens[call + 2].line, list->tokens[call + 2].text, format};
    }
    Repair *added = add_text_repair(finder, "type", cost, token_span(list, declared->type_first, declared->type_end),
                                    RETYPINGS[row].after, NULL);
    if (added)
        added->companion = companion;
}

/* Whether a variable that is declared with the type serves as an index or with %, which a real number cannot. */
static bool must_be_whole(const RepairFinder *finder, size_t type_first) {
    const TokenList *list = finder->list;
    for (size_t at = 0; at < list->count; at++)
        if ((is_at(list, at - 1, "[ %") || is_at(list, at + 1, "] %")) &&
            names_variable_of(finder, (TokenRange){at, at + 1}, type_first))
            return true;
    return false;
}

static bool may_overflow(const RepairRequest *request) {
    for (size_t i = 0; i < request->sample_count; i++)
        for (const char *at = request->samples[i].expected.data, *end = at + request->samples[i].expected.size;
             at < end; at++)
            if (strspn(at, "0123456789") >= LARGE_DIGITS)
                return true;
    return request->sample_count == 0 || request->has_overflow;
}

static void find_retypings(RepairFinder *finder, const DeclaredName *declared, bool is_large) {
    const TokenList *list = finder->list;
    bool is_parameter = list->tokens[declared->at].parentheses > 0 && list->tokens[declared->at].braces == 0;
    bool is_counter = list->tokens[declared->at].parentheses > 0 && !is_parameter;
    if (declared->type_end <= declared->type_first || is_at(list, declared->at, "main") ||
        is_at(list, declared->type_first, "long"))
        return;
    for (size_t row = 0; row < COUNT_OF(RETYPINGS); row++) {
        int cost = RETYPINGS[row].cost;
        if (strcmp(RETYPINGS[row].after, "long long") == 0
                ? !is_large
                : strcmp(RETYPINGS[row].after, "double") == 0 && must_be_whole(finder, declared->type_first))
            continue;
        if (is_at(list, declared->type_end - 1, RETYPINGS[row].before) &&
            !(declared->type.base == BASE_CHAR && declared->type.depth > 0))
            add_retyping(finder, declared, row,
                         cost + (cost > COST_SMALL && (is_parameter || is_counter || declared->type.depth > 0)));
    }
    if (declared->kind == DECLARED_VARIABLE && list->tokens[declared->at].braces > 0 && declared->is_array &&
        declared->scope_end > 0 && finder->request->sample_count == 0 &&
        !is_at(list, declared->type_first - 1, "static const"))
        add_text_repair(finder, "type", COST_LARGE, token_span(list, declared->type_first, declared->type_first),
                        "static ", NULL);
}

static void find_constant_repairs(RepairFinder *finder, Bytes number, bool is_size) {
    char *end;
    long long value = strtoll(number.data, &end, 10);
    if (end != number.data + number.size || value > INT32_MAX)
        return;
    add_text_repair(finder, "constant", is_size ? COST_SMALL : COST_MEDIUM, number,
                    arena_printf(finder->arena, "%lld", value + 1), NULL);
    if (!is_size)
        add_text_repair(finder, "constant", COST_MEDIUM, number, arena_printf(finder->arena, "%lld", value - 1), NULL);
    for (long long factor = 10; factor <= 1000 && (is_size || value >= 10); factor *= factor)
        add_text_repair(finder, "size", factor == 10 ? COST_MEDIUM : COST_LARGE, number,
                        arena_printf(finder->arena, "%lld", value * factor), NULL);
}

static void find_size_repairs(RepairFinder *finder, const DeclaredName *declared) {
    const TokenList *list = finder->list;
    for (size_t open = declared->at + 1; is_at(list, open, "[") && list->partners[open] > open + 1;
         open = token_skip(list, open)) {
        size_t close = list->partners[open];
        if (close == open + 2 && is_number(list, open + 1))
            find_constant_repairs(finder, list->tokens[open + 1].text, true);
        else if (is_at(list, close - 2, "-") && is_at(list, close - 1, "1"))
            add_text_repair(finder, "size", COST_SMALL, token_span(list, open + 1, close),
                            tokens_text(finder, open + 1, close - 2), NULL);
        else if (is_at(list, close - 2, "+") && is_number(list, close - 1))
            find_constant_repairs(finder, list->tokens[close - 1].text, true);
        else
            add_text_repair(finder, "size", COST_SMALL, token_span(list, close, close), " + 1", NULL);
    }
}

/* What no site holds: the constants of globals, statics, enumerations and lists in braces. */
static void find_fixed_constants(RepairFinder *finder) {
    const SourceOutline *outline = finder->outline;
    const EditSite *site = outline->sites, *end = outline->sites + outline->site_count;
    for (size_t at = 0; at < finder->list->count; at++) {
        while (site < end && site->end <= at)
            site++;
        if (is_number(finder->list, at) && (site == end || site->first > at) &&
            is_at(finder->list, at - 1, "= { , - case <<"))
            find_constant_repairs(finder, finder->list->tokens[at].text, false);
    }
}

void find_declaration_repairs(RepairFinder *finder) {
    bool is_large = may_overflow(finder->request);
    const SourceOutline *outline = finder->outline;
    for (const DeclaredName *declared = outline->declared; declared < outline->declared + outline->declared_count;
         declared++) {
        if (declared->kind == DECLARED_MACRO) {
            find_constant_repairs(finder, declared->value, false);
            continue;
        }
        find_retypings(finder, declared, is_large);
        if (declared->is_array)
            find_size_repairs(finder, declared);
    }
    find_fixed_constants(finder);
}
