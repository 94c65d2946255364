/* Statements that are stray, missing or wrongly nested, and variables that were never set. */
#include "analysis/edits/repair_finder.h"

#include "base/text.h"

#include <string.h>

enum { NEAR_TERMS = 6, NEAR_SITES = 24, LONGEST_COPY = 24 };

static const char *line_start(const RepairFinder *finder, const char *position) {
    return text_line_around(finder->request->source->text, position).data;
}

static Bytes indentation(const RepairFinder *finder, size_t at) {
    const char *start = line_start(finder, finder->list->tokens[at].text.data);
    return (Bytes){start, strspn(start, " \t")};
}

static bool starts_line(const RepairFinder *finder, size_t at) {
    Bytes indent = indentation(finder, at);
    return indent.data + indent.size == finder->list->tokens[at].text.data;
}

static Bytes just_after(const RepairFinder *finder, size_t at) {
    Bytes token = finder->list->tokens[at].text;
    return (Bytes){token.data + token.size, 0};
}

/* A line that this leaves blank goes too. */
static Repair *add_removal(RepairFinder *finder, int cost, TokenRange range, bool is_body, const char *variant) {
    Bytes before = token_span(finder->list, range.first, range.end);
    const char *rest = before.data + before.size + strspn(before.data + before.size, " \t");
    if (!is_body && starts_line(finder, range.first) && *rest == '\n') {
        before.data = line_start(finder, before.data);
        before.size = (size_t)(rest + 1 - before.data);
    }
    return add_text_repair(finder, "statement", cost, before, is_body ? "{}" : "", variant);
}

/* Inserting. */

bool is_empty_statement(const RepairFinder *finder) {
    return finder->site->kind == SITE_STATEMENT && finder->site->end - finder->site->first == 1;
}

Repair *add_statement(RepairFinder *finder, int cost, const char *statement) {
    const EditSite *site = finder->site;
    Arena *arena = finder->arena;
    Bytes own = token_span(finder->list, site->first, site->end);
    if (site->kind == SITE_CLAUSE) {
        const char *clause = arena_copy(arena, statement, strlen(statement) - 1);
        return add_text_repair(finder, "statement", cost, own, clause, clause);
    }
    if (site->kind == SITE_STATEMENT) {
        if (!is_empty_statement(finder))
            statement = arena_printf(arena, "{ %.*s %s }", (int)own.size, own.data, statement);
        return add_text_repair(finder, "statement", cost, own, statement, statement);
    }
    if (!starts_line(finder, site->first))
        return add_text_repair(finder, "statement", cost, own, arena_printf(arena, "%s ", statement), statement);
    size_t model = site->first;
    if (is_at(finder->list, model, "}"))
        model = is_at(finder->list, model - 1, "}") ? model - 1 : model - !is_at(finder->list, model - 1, "{");
    Bytes indent = indentation(finder, model);
    return add_text_repair(finder, "statement", cost, (Bytes){line_start(finder, own.data), 0},
                           arena_printf(arena, "%.*s%s\n", (int)indent.size, indent.data, statement), statement);
}

static bool is_assignable(const RepairFinder *finder, TokenRange term) {
    size_t head = term.first + is_at(finder->list, term.first, "*");
    const DeclaredName *declared = outline_lookup(finder->outline, finder->list->tokens[head].text, head);
    DeclaredType type = range_type(finder->outline, term);
    return declared && !declared->is_constant && (!declared->is_array || type.depth == 0) && type.depth >= 0 &&
           (type.depth == 0 || is_name(finder->list, term.end - 1));
}

static void find_assignments(RepairFinder *finder, TokenRange target, size_t reach, int cost) {
    Arena *arena = finder->arena;
    const char *name = range_text(finder, target);
    DeclaredType type = range_type(finder->outline, target);
    bool is_grouped = is_at(finder->list, target.first, "*");
    if (type_is_number(type)) {
        add_statement(finder, cost, arena_printf(arena, type.base == BASE_CHAR ? "%s = '\\0';" : "%s = 0;", name));
        add_statement(finder, cost + 1, arena_printf(arena, "%s = 1;", name));
        add_statement(finder, cost + 1, arena_printf(arena, is_grouped ? "(%s)++;" : "%s++;", name));
        add_statement(finder, cost + 1, arena_printf(arena, is_grouped ? "(%s)--;" : "%s--;", name));
    } else if (type.depth > 0) {
        add_statement(finder, cost + 1, arena_printf(arena, "%s = NULL;", name));
    }
    for (size_t i = 0; i < reach && i < finder->terms.count; i++) {
        TokenRange other = finder->terms.items[i];
        DeclaredType other_type = range_type(finder->outline, other);
        const char *value = range_text(finder, other);
        if (strcmp(name, value) == 0 || !types_match(type, other_type))
            continue;
        add_statement(finder, cost + 1, arena_printf(arena, "%s = %s;", name, value));
        for (const char *sign = "+-"; *sign && type_is_number(type) && reach > NEAR_TERMS; sign++) {
            add_statement(finder, cost + 1, arena_printf(arena, "%s %c= %s;", name, *sign, value));
            add_statement(finder, cost + 2, arena_printf(arena, "%s = %s %c 1;", name, value, *sign));
        }
    }
}

/* What the nearest comparison before the site suggests, as `best = x` after `x > best`. */
static void find_updates(RepairFinder *finder, int cost) {
    const SourceOutline *outline = finder->outline;
    const EditSite *condition = finder->site;
    while (condition > outline->sites && finder->site - condition < 6 && condition->kind != SITE_CONDITION)
        condition--;
    TokenRange bounds = {condition->first, condition->end};
    for (size_t at = bounds.first; condition->kind == SITE_CONDITION && at < bounds.end; at++) {
        if (operator_binding(outline, at) != BINDS_ORDER || !range_is_visible(outline, bounds, finder->site->first))
            continue;
        TokenRange sides[] = {operand_before(outline, at, bounds), operand_after(outline, at, bounds)};
        for (size_t i = 0; i < 2; i++)
            if (term_at(outline, sides[i].first).end == sides[i].end && !is_at(finder->list, sides[i].end - 1, ")") &&
                is_assignable(finder, sides[i]))
                add_statement(finder, cost,
                              arena_printf(finder->arena, "%s = %s;", range_text(finder, sides[i]),
                                           range_text(finder, sides[!i])));
    }
}

static void find_copies(RepairFinder *finder) {
    const SourceOutline *outline = finder->outline;
    size_t first = finder->site_index > NEAR_SITES ? finder->site_index - NEAR_SITES : 0;
    for (size_t i = first; i < outline->site_count && i <= finder->site_index + NEAR_SITES; i++) {
        const EditSite *other = &outline->sites[i];
        if (other->kind != SITE_STATEMENT || other->function != finder->site->function ||
            other->end - other->first > LONGEST_COPY || is_at(finder->list, other->first, "; break continue goto") ||
            !range_is_visible(outline, (TokenRange){other->first, other->end}, finder->site->first))
            continue;
        const char *statement = tokens_text(finder, other->first, other->end);
        Repair *added = add_statement(finder, COST_LARGE, statement);
        if (added)
            added->moved = statement;
    }
}

static void find_jumps(RepairFinder *finder, int cost) {
    const DeclaredName *function = &finder->outline->declared[finder->site->function];
    if (finder->site->in_loop) {
        add_statement(finder, cost, "break;");
        add_statement(finder, cost + 1, "continue;");
    }
    bool is_void = function->type.depth == 0 && bytes_equal(function->type.name, bytes_of("void"));
    if (is_void || function->type.depth > 0 || function->type.base != BASE_OTHER)
        add_statement(finder, cost, is_void ? "return;" : "return 0;");
}

/* A neighbouring statement with one sign turned, as for the fourth of four directions. */
static void find_mirrored_copies(RepairFinder *finder) {
    const SourceOutline *outline = finder->outline;
    size_t first = finder->site_index > NEAR_TERMS ? finder->site_index - NEAR_TERMS : 0;
    for (size_t i = first; i < outline->site_count && i <= finder->site_index + NEAR_TERMS; i++) {
        const EditSite *other = &outline->sites[i];
        if (other->kind != SITE_STATEMENT || other->end - other->first > LONGEST_COPY ||
            !range_is_visible(outline, (TokenRange){other->first, other->end}, finder->site->first))
            continue;
        for (size_t at = other->first + 1; at < other->end; at++)
            if (operator_binding(outline, at) == BINDS_SUM)
                add_statement(finder, COST_LARGE,
                              arena_printf(finder->arena, "%s %c %s", tokens_text(finder, other->first, at),
                                           is_at(finder->list, at, "+") ? '-' : '+',
                                           tokens_text(finder, at + 1, other->end)));
    }
}

static size_t count_mentions(const TokenList *list, Bytes name) {
    size_t count = 0;
    for (size_t at = 0; at < list->count; at++)
        count += bytes_equal(list->tokens[at].text, name);
    return count;
}

/* What is declared and never used: a function that should be called, or a pointer through which a result is due. */
static void find_first_uses(RepairFinder *finder) {
    const SourceOutline *outline = finder->outline;
    const TokenList *list = finder->list;
    for (const DeclaredName *unused = outline->declared; unused < outline->declared + outline->declared_count;
         unused++) {
        bool is_callable = unused->kind == DECLARED_FUNCTION && is_at(list, unused->at + 2, ") void") &&
                           !is_at(list, unused->at, "main");
        bool is_output = unused->kind == DECLARED_VARIABLE && unused->type.depth == 1 &&
                         unused->type.base == BASE_INTEGER && list->tokens[unused->at].parentheses > 0;
        if (!(is_callable || is_output) || unused->at >= finder->site->first ||
            finder->site->first >= unused->scope_end || count_mentions(list, unused->name) > 1)
            continue;
        const char *name = tokens_text(finder, unused->at, unused->at + 1);
        if (is_callable) {
            add_statement(finder, COST_MEDIUM, arena_printf(finder->arena, "%s();", name));
            continue;
        }
        for (int count = 1; count <= 3; count++)
            add_statement(finder, COST_MEDIUM, arena_printf(finder->arena, "*%s = %d;", name, count));
        for (size_t i = 0; i < finder->terms.count; i++)
            if (type_is_number(range_type(outline, finder->terms.items[i])))
                add_statement(
                    finder, COST_MEDIUM,
                    arena_printf(finder->arena, "*%s = %s;", name, range_text(finder, finder->terms.items[i])));
    }
}

/* A function's first and last lines: the case of a null pointer, and the return that it lacks. */
static void find_returns(RepairFinder *finder) {
    const SourceOutline *outline = finder->outline;
    const TokenList *list = finder->list;
    const DeclaredName *function = &outline->declared[finder->site->function];
    size_t here = finder->site->first, body = token_skip(list, function->at + 1);
    bool is_void = function->type.depth == 0 && bytes_equal(function->type.name, bytes_of("void"));
    bool is_bool = function->type.depth == 0 && bytes_equal(function->type.name, bytes_of("bool"));
    const char *const results[] = {is_void                    ? ""
                                   : function->type.depth > 0 ? " NULL"
                                   : is_bool                  ? " false"
                                                              : " 0",
                                   is_bool ? " true" : NULL};
    bool ends_open = here == list->partners[body] && finder->site_index > 0 &&
                     !is_at(list, finder->site[-1].first, "return") && !is_at(list, function->at, "main");
    for (size_t i = 0; i < finder->terms.count; i++) {
        TokenRange term = finder->terms.items[i];
        DeclaredType type = range_type(outline, term);
        const char *text = range_text(finder, term);
        if (ends_open && !is_void && types_match(type, function->type))
            add_statement(finder, COST_SMALL, arena_printf(finder->arena, "return %s;", text));
        bool has_plain_result = is_void || function->type.depth > 0 || function->type.base != BASE_OTHER;
        if (here != body + 1 || type.depth != 1 || type.base != BASE_OTHER || !has_plain_result)
            continue;
        for (size_t k = 0; k < COUNT_OF(results) && results[k]; k++)
            add_statement(finder, COST_MEDIUM, arena_printf(finder->arena, "if (!%s) return%s;", text, results[k]));
    }
}

static void find_prints(RepairFinder *finder, size_t reach) {
    add_statement(finder, COST_MEDIUM, "printf(\"\\n\");");
    add_statement(finder, COST_LARGE, "printf(\" \");");
    for (size_t i = 0; i < reach; i++) {
        DeclaredType type = range_type(finder->outline, finder->terms.items[i]);
        if (type.depth == 0 && type.base == BASE_INTEGER)
            add_statement(finder, COST_LARGE,
                          arena_printf(finder->arena, "printf(\"%%%s\\n\", %s);",
                                       bytes_equal(type.name, bytes_of("long")) ? "lld" : "d",
                                       range_text(finder, finder->terms.items[i])));
    }
}

static void find_insertions(RepairFinder *finder) {
    const EditSite *site = finder->site;
    bool is_hole = is_empty_statement(finder) || site->kind == SITE_CLAUSE;
    bool ends_block = site->kind != SITE_GAP || is_at(finder->list, site->first, "} case default");
    if (site->kind != SITE_CLAUSE) {
        find_copies(finder);
        if (ends_block)
            find_jumps(finder, COST_MEDIUM);
        if (is_at(finder->list, site->first, "case default") && !is_at(finder->list, site->first - 1, "{"))
            add_statement(finder, COST_SMALL, "break;");
        if (finder->request->sample_count > 0)
            find_prints(finder, is_hole ? finder->terms.count : 0);
        if (site->kind == SITE_GAP)
            find_returns(finder);
        if (is_hole)
            find_mirrored_copies(finder);
        if (is_hole || site->kind == SITE_GAP)
            find_first_uses(finder);
    }
    /* An empty place is where a statement is most likely to be missing. */
    size_t reach = is_hole ? finder->terms.count : NEAR_TERMS;
    if (is_hole)
        find_updates(finder, COST_SMALL);
    for (size_t i = 0; i < finder->terms.count; i++) {
        TokenRange term = finder->terms.items[i];
        DeclaredType type = range_type(finder->outline, term);
        if (is_assignable(finder, term) && (i < reach || term.end - term.first == 1) &&
            (is_hole || site->kind == SITE_GAP))
            find_assignments(finder, term, i < reach ? reach : 0, is_hole ? COST_MEDIUM : COST_LARGE);
        for (size_t k = 0; type.base == BASE_CHAR && type.depth == 1 && k < finder->terms.count && k < reach; k++) {
            TokenRange index = finder->terms.items[k];
            if (index.end - index.first == 1 && range_type(finder->outline, index).base == BASE_INTEGER &&
                range_type(finder->outline, index).depth == 0)
                add_statement(finder, COST_MEDIUM,
                              arena_printf(finder->arena, "%s[%s] = '\\0';", range_text(finder, term),
                                           range_text(finder, index)));
        }
    }
}

static void find_initialisers(RepairFinder *finder) {
    const TokenList *list = finder->list;
    const DeclaredName *variable = &finder->outline->declared[finder->site->variable];
    size_t end = token_find(list, variable->at, finder->site->first, ", ;");
    const char *name = tokens_text(finder, variable->at, variable->at + 1);
    const char *clear = arena_printf(finder->arena, "__builtin_memset(&%1$s, 0, sizeof %1$s);", name);
    bool is_scalar = !variable->is_array && (variable->type.depth > 0 || variable->type.base != BASE_OTHER);
    bool is_variable_length = false;
    for (size_t at = variable->at + 1; at < end; at++) {
        const DeclaredName *size = outline_lookup(finder->outline, list->tokens[at].text, at);
        is_variable_length |= size && size->kind != DECLARED_MACRO;
    }
    if (is_variable_length)
        add_text_repair(finder, "initialiser", COST_SMALL, just_after(finder, finder->site->first - 1),
                        arena_printf(finder->arena, " memset(%1$s, 0, sizeof %1$s);", name), clear);
    else
        add_text_repair(finder, "initialiser", COST_TINY, just_after(finder, end - 1),
                        !is_scalar                 ? " = {0}"
                        : variable->type.depth > 0 ? " = NULL"
                                                   : " = 0",
                        clear);
    static const char *const VALUES[] = {"1", "-1"};
    for (size_t i = 0; i < COUNT_OF(VALUES) && is_scalar && variable->type.depth == 0; i++)
        add_text_repair(finder, "initialiser", COST_SMALL, just_after(finder, end - 1),
                        arena_printf(finder->arena, " = %s", VALUES[i]),
                        arena_printf(finder->arena, "%s = %s;", name, VALUES[i]));
}

void find_statement_repairs(RepairFinder *finder) {
    const EditSite *site = finder->site;
    const TokenList *list = finder->list;
    TokenRange whole = {site->first, site->end}, first = {site->first, site->first + 1};
    if (site->kind == SITE_UNSET)
        find_initialisers(finder);
    if (site->kind == SITE_GAP || (site->kind == SITE_CLAUSE && site->first == site->end) ||
        (site->kind == SITE_STATEMENT && (site->is_body || is_empty_statement(finder))))
        find_insertions(finder);
    if (site->kind != SITE_STATEMENT || is_empty_statement(finder))
        return;
    Repair *removal = add_removal(finder, is_at(list, site->first, PRINT_FUNCTIONS " break") ? COST_SMALL : COST_MEDIUM,
                                  whole, site->is_body, ";");
    if (removal)
        removal->moved = range_text(finder, whole);
    if (site->in_loop && is_at(list, site->first, "break continue"))
        add_repair(finder, "statement", COST_SMALL, first, is_at(list, site->first, "break") ? "continue" : "break");
    if (site->in_loop && is_at(list, site->first, "return"))
        add_repair(finder, "statement", COST_LARGE, whole, "break;");
    const DeclaredName *callee = outline_lookup(finder->outline, list->tokens[site->first].text, site->first);
    if (callee && callee->kind == DECLARED_FUNCTION &&
        types_match(callee->type, finder->outline->declared[site->function].type))
        add_repair(finder, "statement", COST_SMALL, first, "return %s", range_text(finder, first));
}

/* Ifs and loops. */

/* The end of the simple statement or the control that starts at a token; else the token. */
static size_t statement_end(const SourceOutline *outline, size_t at) {
    for (size_t i = 0; i < outline->control_count; i++)
        if (outline->controls[i].keyword == at)
            return outline->controls[i].end;
    for (size_t i = 0; i < outline->site_count; i++)
        if (outline->sites[i].kind == SITE_STATEMENT && outline->sites[i].first == at)
            return outline->sites[i].end;
    return at;
}

/* Braces around a body and what follows it, as far as that is laid out as if it belonged. */
static void find_braces(RepairFinder *finder, const ControlStatement *control) {
    const TokenList *list = finder->list;
    size_t end = control->end, head = indentation(finder, control->keyword).size;
    if (is_at(list, control->body_first, "{ ;") || control->end != control->body_end)
        return;
    while (statement_end(finder->outline, end) > end &&
           (!starts_line(finder, end) || indentation(finder, end).size > head))
        end = statement_end(finder->outline, end);
    int cost = end > control->end ? COST_SMALL : COST_UNLIKELY;
    end = end > control->end ? end : statement_end(finder->outline, end);
    if (end == control->end)
        return;
    Repair *opening =
        add_text_repair(finder, "statement", cost, just_after(finder, control->body_first - 1), " {", NULL);
    Edit *closing = ARENA_NEW(finder->arena, Edit, 1);
    *closing =
        (Edit){finder->request->source, "statement", list->tokens[end - 1].line, just_after(finder, end - 1), " }"};
    if (opening)
        opening->companion = closing;
}

static void find_branch_repairs(RepairFinder *finder, const ControlStatement *control) {
    const TokenList *list = finder->list;
    bool has_else = control->end > control->body_end;
    if (!has_else)
        add_removal(finder, COST_LARGE, (TokenRange){control->keyword, control->end}, control->is_body, "0");
    if (!has_else && is_at(list, control->keyword - 1, "else"))
        add_text_repair(finder, "statement", COST_MEDIUM, token_span(list, control->keyword, control->body_first), "",
                        "1");
    if (!has_else && statement_end(finder->outline, control->end) > control->end)
        add_text_repair(finder, "statement", is_at(list, control->end, "if") ? COST_SMALL : COST_LARGE,
                        token_span(list, control->end, control->end), "else ", NULL);
    if (has_else && is_at(list, control->body_end + 1, "if"))
        add_text_repair(finder, "statement", COST_LARGE, token_span(list, control->body_end, control->body_end + 2),
                        "if", NULL);
    if (!has_else && finder->site->in_loop)
        add_text_repair(finder, "statement", COST_UNLIKELY, list->tokens[control->keyword].text, "while", NULL);
    if (!has_else && finder->site->in_loop && finder->request->sample_count > 0)
        add_text_repair(finder, "statement", COST_LARGE, just_after(finder, control->end - 1), " else printf(\" \");",
                        arena_printf(finder->arena, "(%s) || !printf(\" \")",
                                     tokens_text(finder, finder->site->first, finder->site->end)));
}

void find_control_repairs(RepairFinder *finder) {
    const SourceOutline *outline = finder->outline;
    for (const ControlStatement *control = outline->controls; control < outline->controls + outline->control_count;
         control++) {
        finder->site = &outline->sites[finder->site_index = control->condition];
        if (!finder->request->is_wanted[control->condition])
            continue;
        if (is_at(finder->list, control->body_first, ";"))
            add_text_repair(finder, "statement", COST_TINY, finder->list->tokens[control->body_first].text, "", NULL);
        find_braces(finder, control);
        if (is_at(finder->list, control->keyword, "if"))
            find_branch_repairs(finder, control);
    }
}
