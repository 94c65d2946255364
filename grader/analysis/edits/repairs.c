#include "analysis/edits/repair_finder.h"

#include <stdarg.h>
#include <string.h>

enum { MOST_REPAIRS = 30000, SLOT_COUNT = 1 << 16, MOST_TERMS = 20, LONGEST_TERM = 12, LONGEST_SITE = 200 };
enum { MOST_COMPOSED_SITES = 150 };

const char *tokens_text(const RepairFinder *finder, size_t first, size_t end) {
    return bytes_copy(finder->arena, token_span(finder->list, first, end)).data;
}

const char *range_text(const RepairFinder *finder, TokenRange range) {
    return tokens_text(finder, range.first, range.end);
}

/* Repairs at one site are alike if their variants differ in spaces alone, outside literals. */
static size_t fingerprint(size_t place, const char *text) {
    size_t hash = place + 1;
    for (bool is_quoted = false; *text; text++) {
        is_quoted ^= *text == '"' || *text == '\'';
        hash = is_quoted || *text != ' ' ? (hash ^ (unsigned char)*text) * 0x100000001b3U + (hash >> 29) : hash;
    }
    return hash;
}

static size_t repair_fingerprint(const RepairFinder *finder, const Repair *repair) {
    size_t offset = (size_t)(repair->edit.before.data - finder->request->source->text.data);
    return repair->variant ? fingerprint(repair->site << 32, repair->variant)
                           : fingerprint(offset << 8, repair->edit.after);
}

static int line_of(const RepairFinder *finder, const char *position) {
    size_t low = 0, high = finder->list->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (finder->list->tokens[middle].text.data < position)
            low = middle + 1;
        else
            high = middle;
    }
    return finder->list->tokens[low].line;
}

Repair *add_text_repair(RepairFinder *finder, const char *kind, int cost, Bytes before, const char *after,
                        const char *variant) {
    if (finder->repairs.count == MOST_REPAIRS || bytes_equal(before, bytes_of(after)))
        return NULL;
    Repair repair = {.edit = {finder->request->source, kind, line_of(finder, before.data), before, after},
                     .cost = cost,
                     .site = variant ? finder->site_index : NO_SITE,
                     .variant = variant};
    size_t hash = repair_fingerprint(finder, &repair), slot = (hash ^ hash >> 32) % SLOT_COUNT;
    for (; finder->slots[slot]; slot = (slot + 1) % SLOT_COUNT) {
        Repair *known = &finder->repairs.items[finder->slots[slot] - 1];
        if (known->site == repair.site && repair_fingerprint(finder, known) == hash)
            return cost < known->cost ? (*known = repair, known) : NULL;
    }
    Repair *added = ARENA_PUSH(finder->arena, finder->repairs.items, finder->repairs.count);
    finder->slots[slot] = finder->repairs.count;
    *added = repair;
    return added;
}

void add_repair(RepairFinder *finder, const char *kind, int cost, TokenRange range, const char *format, ...) {
    Buffer after = {0}, variant = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&after, format, arguments);
    va_end(arguments);
    Edit edit = {.before = token_span(finder->list, range.first, range.end),
                 .after = buffer_finish(&after, finder->arena).data};
    edits_splice(token_span(finder->list, finder->site->first, finder->site->end), &edit, 1, &variant);
    add_text_repair(finder, kind, cost, edit.before, edit.after, buffer_finish(&variant, finder->arena).data);
}

size_t enclosing_call(const RepairFinder *finder, size_t at) {
    const TokenList *list = finder->list;
    while (at > 0 && !is_at(list, at - 1, "( [ { ;"))
        at = list->partners[at - 1];
    return is_at(list, at - 1, "(") && is_name(list, at - 2) ? at - 2 : list->count;
}

static void note_term(RepairFinder *finder, TokenRange term) {
    const TokenList *list = finder->list;
    if (term.end == term.first || term.end - term.first > LONGEST_TERM || finder->terms.count == MOST_TERMS ||
        !range_is_visible(finder->outline, term, finder->site->first))
        return;
    for (size_t i = term.first; i < term.end; i++)
        if (is_at(list, i, "( ++ -- ="))
            return;
    size_t head = term.first + is_at(list, term.first, "*");
    const DeclaredName *declared = outline_lookup(finder->outline, list->tokens[head].text, head);
    if (!declared || (declared->kind != DECLARED_VARIABLE && declared->kind != DECLARED_MACRO))
        return;
    for (size_t i = 0; i < finder->terms.count; i++)
        if (bytes_equal(token_span(list, finder->terms.items[i].first, finder->terms.items[i].end),
                        token_span(list, term.first, term.end)))
            return;
    finder->terms.items[finder->terms.count++] = term;
}

static bool is_declared_at(const SourceOutline *outline, size_t at) {
    const DeclaredName *declared = outline_lookup(outline, outline->list.tokens[at].text, at);
    return declared && declared->at == at;
}

static void note_terms_at(RepairFinder *finder, size_t at) {
    if (is_name(finder->list, at) && !is_at(finder->list, at - 1, ". ->"))
        note_term(finder, (TokenRange){at, at + 1});
    if (!is_declared_at(finder->outline, at + is_at(finder->list, at, "*")))
        note_term(finder, term_at(finder->outline, at));
}

static void gather_terms(RepairFinder *finder) {
    const TokenList *list = finder->list;
    size_t first = finder->outline->declared[finder->site->function].at, here = finder->site->first;
    size_t end = list->partners[token_skip(list, first + 1)];
    finder->terms.count = 0;
    for (size_t away = 0; finder->terms.count < MOST_TERMS && (here + away < end || here > first + away); away++) {
        if (here + away < end)
            note_terms_at(finder, here + away);
        if (here > first + away)
            note_terms_at(finder, here - away - 1);
    }
}

static RepairFinder finder_for(const RepairRequest *request, Arena *arena, Arena *scratch) {
    return (RepairFinder){.request = request,
                          .outline = request->outline,
                          .list = &request->outline->list,
                          .arena = arena,
                          .terms.items = ARENA_NEW(scratch, TokenRange, MOST_TERMS),
                          .slots = ARENA_NEW(scratch, size_t, SLOT_COUNT)};
}

Repairs repairs_find(const RepairRequest *request, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    RepairFinder finder = finder_for(request, arena, &scratch);
    find_declaration_repairs(&finder);
    find_control_repairs(&finder);
    /* Statements to insert are the most numerous, so they come last. */
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < request->outline->site_count && finder.repairs.count < MOST_REPAIRS; i++) {
            finder.site = &request->outline->sites[finder.site_index = i];
            if (!request->is_wanted[i] || finder.site->end - finder.site->first > LONGEST_SITE ||
                (finder.site->kind == SITE_GAP) != (pass == 1))
                continue;
            gather_terms(&finder);
            find_expression_repairs(&finder);
            find_statement_repairs(&finder);
        }
    }
    return finder.repairs;
}

Repairs repairs_compose(const RepairRequest *request, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    RepairFinder finder = finder_for(request, arena, &scratch);
    const NameUse *uses = name_uses_find(request->outline, &scratch);
    for (int pass = 0, sites = 0; pass < 2; pass++) {
        for (size_t i = 0;
             i < request->outline->site_count && finder.repairs.count < MOST_REPAIRS && sites < MOST_COMPOSED_SITES;
             i++) {
            finder.site = &request->outline->sites[finder.site_index = i];
            if (!request->is_wanted[i] || !(pass == 0 ? is_empty_statement(&finder) : finder.site->kind == SITE_GAP))
                continue;
            gather_terms(&finder);
            find_composed_statements(&finder, uses);
            sites++;
        }
    }
    return finder.repairs;
}

static void add_after(RepairFinder *finder, size_t at, const char *text, int cost) {
    Bytes token = finder->list->tokens[at].text;
    add_text_repair(finder, "syntax", cost, (Bytes){token.data + token.size, 0}, text, NULL);
}

Repairs repairs_of_syntax(const Source *source, int line, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    SourceOutline outline = {.list = token_list_read(source->text, &scratch)};
    RepairRequest request = {.source = source, .outline = &outline};
    RepairFinder finder = finder_for(&request, arena, &scratch);
    const TokenList *list = finder.list;
    for (size_t at = 0; at < list->count; at++) {
        const Token *token = &list->tokens[at];
        bool ends_line = token[1].line > token->line || at + 1 == list->count;
        if (token->line > line || (token[1].line < line && at + 1 < list->count))
            continue;
        if (ends_line && !is_at(list, at, "; {"))
            add_after(&finder, at, ";", COST_TINY);
        if (at + 1 == list->count && token->braces > 0)
            add_after(&finder, at, "\n}", COST_SMALL);
        if (token[1].parentheses > 0 && is_at(list, at + 1, "; {"))
            add_after(&finder, at, ")", COST_SMALL);
        if (token->line == line && is_at(list, at, ") ] } ;"))
            add_text_repair(&finder, "syntax", COST_MEDIUM, token->text, "", NULL);
        if (token->line == line && token->parentheses > 0 && is_at(list, at, ", ;"))
            add_text_repair(&finder, "syntax", COST_MEDIUM, token->text, is_at(list, at, ",") ? ";" : ",", NULL);
    }
    return finder.repairs;
}
