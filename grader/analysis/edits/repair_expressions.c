/* Operators, constants, variables and calls. */
#include "analysis/edits/repair_finder.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CONSTANTS = 6, NEAR_TERMS = 8 };

typedef enum { ANY_OPERANDS, NUMBERS, WHOLE_NUMBERS } Operands;

/* Each of `before` may become each of `after`. */
static const struct {
    const char *before;
    const char *after;
    int cost;
    Operands operands;
} OPERATOR_SWAPS[] = {
    {"< <=", "< <=", COST_TINY, ANY_OPERANDS},
    {"> >=", "> >=", COST_TINY, ANY_OPERANDS},
    {"< <= > >= == !=", "< <= > >= == !=", COST_SMALL, ANY_OPERANDS},
    {"&& ||", "&& ||", COST_TINY, ANY_OPERANDS},
    {"+ -", "+ -", COST_SMALL, ANY_OPERANDS},
    {"+ - * / %", "+ - * /", COST_MEDIUM, NUMBERS},
    {"/ %", "/ %", COST_SMALL, WHOLE_NUMBERS},
    {"= += -= *= /= %=", "= += -=", COST_SMALL, NUMBERS},
    {"= += -= *= /= %=", "*= /=", COST_MEDIUM, NUMBERS},
    {"<< >>", "<< >>", COST_SMALL, WHOLE_NUMBERS},
    {"& | ^", "& | ^ && ||", COST_SMALL, WHOLE_NUMBERS},
    {"&= |= ^=", "&= |= ^= =", COST_SMALL, WHOLE_NUMBERS},
};

/* Names that are taken for one another. */
static const char *const SIMILAR_NAMES[] = {
    "true false",      "abs fabs llabs",          "floor ceil round", "fmax fmin",           "toupper tolower",
    "isupper islower", "isalpha isalnum isdigit", "INT_MAX INT_MIN",  "LLONG_MAX LLONG_MIN", "LONG_MAX LONG_MIN",
};

static TokenRange site_range(const RepairFinder *finder) {
    return (TokenRange){finder->site->first, finder->site->end};
}

static TokenRange one_token(size_t at) { return (TokenRange){at, at + 1}; }

static void add_each(RepairFinder *finder, const char *kind, int cost, size_t at, const char *words) {
    for (const char *word = words; *word; word += strspn(word, " ")) {
        int size = (int)strcspn(word, " ");
        add_repair(finder, kind, cost, one_token(at), "%.*s", size, word);
        word += size;
    }
}

/* The same change wherever the token occurs in the site. */
static void add_throughout(RepairFinder *finder, const char *kind, int cost, size_t at, const char *after) {
    Edit edits[8];
    size_t count = 0, last = at;
    for (size_t i = finder->site->first; i < finder->site->end && count < COUNT_OF(edits); i++) {
        if (!bytes_equal(finder->list->tokens[i].text, finder->list->tokens[at].text))
            continue;
        if (i < at)
            return;
        edits[count++] = (Edit){.before = finder->list->tokens[last = i].text, .after = after};
    }
    SCOPED_BUFFER text = {0};
    edits_splice(token_span(finder->list, at, last + 1), edits, count, &text);
    if (count > 1)
        add_repair(finder, kind, cost, (TokenRange){at, last + 1}, "%s", text.data);
}

/* Operators. */

static void find_regroupings(RepairFinder *finder, size_t at, TokenRange left, TokenRange right) {
    const SourceOutline *outline = finder->outline;
    int binding = operator_binding(outline, at);
    if (binding != BINDS_SUM && binding != BINDS_OR && binding != BINDS_PRODUCT && binding != BINDS_BITS)
        return;
    for (size_t first = left.first; first < at; first = token_skip(finder->list, first)) {
        for (size_t end = at + 2; end <= right.end && (first == left.first || operator_binding(outline, first - 1));
             end++) {
            TokenRange group = {first, end};
            bool is_whole =
                end == right.end || (operator_binding(outline, end) &&
                                     finder->list->tokens[end].parentheses == finder->list->tokens[at].parentheses &&
                                     operand_before(outline, end, right).first == right.first);
            if (is_whole && (first > left.first || end < right.end))
                add_repair(finder, "operator", COST_MEDIUM, group, "(%s)", range_text(finder, group));
        }
    }
}

static void find_binary_repairs(RepairFinder *finder, size_t at) {
    const SourceOutline *outline = finder->outline;
    const TokenList *list = finder->list;
    int binding = operator_binding(outline, at);
    TokenRange left = operand_before(outline, at, site_range(finder)),
               right = operand_after(outline, at, site_range(finder));
    TokenRange whole = {left.first, right.end};
    DeclaredType left_type = range_type(outline, left), right_type = range_type(outline, right);
    bool are_numbers = type_is_number(left_type) && type_is_number(right_type);
    bool are_whole = are_numbers && left_type.base != BASE_REAL && right_type.base != BASE_REAL;
    Operands operands = are_whole ? WHOLE_NUMBERS : are_numbers ? NUMBERS : ANY_OPERANDS;
    const char *left_text = range_text(finder, left), *right_text = range_text(finder, right);
    if (binding == BINDS_SUM && !type_is_number(right_type))
        return;
    for (size_t i = 0; i < COUNT_OF(OPERATOR_SWAPS); i++) {
        if (!is_at(list, at, OPERATOR_SWAPS[i].before) || operands < OPERATOR_SWAPS[i].operands)
            continue;
        add_each(finder, "operator", OPERATOR_SWAPS[i].cost, at, OPERATOR_SWAPS[i].after);
        for (Scanner other = scan_start(bytes_of(OPERATOR_SWAPS[i].after));
             OPERATOR_SWAPS[i].cost == COST_TINY && scan_next(&other);)
            add_throughout(finder, "operator", COST_SMALL, at, bytes_copy(finder->arena, other.token.text).data);
    }
    if (is_at(list, at, "=") && finder->site->kind == SITE_CONDITION)
        add_repair(finder, "operator", COST_TINY, one_token(at), "==");
    if (is_at(list, at, "==") && finder->site->kind != SITE_CONDITION && left.first == finder->site->first &&
        is_name(list, left.first))
        add_repair(finder, "operator", COST_TINY, one_token(at), "=");
    if (binding == BINDS_OR || binding == BINDS_AND || (are_numbers && binding >= BINDS_SHIFT)) {
        add_repair(finder, "operand", is_at(list, right.first, "1") ? COST_TINY : COST_MEDIUM, whole, "%s", left_text);
        add_repair(finder, "operand", COST_MEDIUM, whole, "%s", right_text);
    }
    if ((are_numbers && is_at(list, at, "- / %")) || is_at(list, at, "&&"))
        add_repair(finder, "operand", COST_MEDIUM, whole, "%s %s %s", right_text, tokens_text(finder, at, at + 1),
                   left_text);
    if (are_whole && is_at(list, at, "/"))
        add_repair(finder, "type", COST_SMALL, left, "(double)%s", left_text);
    if (are_whole && is_at(list, at, "* + - <<") && !is_at(list, right.first, "1"))
        add_repair(finder, "type", COST_MEDIUM, left, "(long long)%s", left_text);
    if (are_numbers && is_at(list, at, "-") && !is_number(list, right.first))
        add_repair(finder, "call", COST_MEDIUM, whole, "%s(%s)", are_whole ? "abs" : "fabs", range_text(finder, whole));
    if (binding == BINDS_ORDER && range_binding(outline, left) == BINDS_ORDER)
        add_repair(finder, "operator", COST_SMALL, left, "%s && %s", left_text,
                   range_text(finder, operand_after(outline, token_find(list, left.first, at, "< <= > >="), left)));
    if (binding == BINDS_OR || binding == BINDS_AND) {
        add_repair(finder, "operator", COST_MEDIUM, right,
                   range_binding(outline, right) == BINDS_TIGHTEST ? "!%s" : "!(%s)", right_text);
        add_repair(finder, "operator", COST_MEDIUM, left,
                   range_binding(outline, left) == BINDS_TIGHTEST ? "!%s" : "!(%s)", left_text);
    }
    if (are_numbers || binding == BINDS_OR)
        find_regroupings(finder, at, left, right);
}

static void find_unary_repairs(RepairFinder *finder, size_t at) {
    const TokenList *list = finder->list;
    if (is_at(list, at, "! - ~"))
        add_repair(finder, "operator", COST_SMALL, one_token(at), "%s", "");
    if (is_at(list, at, "++ --"))
        add_each(finder, "operator", COST_SMALL, at, "++ --");
}

static void find_cast_repairs(RepairFinder *finder, size_t at) {
    add_repair(finder, "type", COST_TINY, one_token(at), "long long");
    add_each(finder, "type", COST_TINY, at, "int double");
}

/* Terms. */

/* `after` binds as a sum does. */
static void add_sum(RepairFinder *finder, const char *kind, int cost, TokenRange term, const char *after) {
    const TokenList *list = finder->list;
    bool is_tight = operator_binding(finder->outline, term.end) == BINDS_PRODUCT ||
                    is_at(list, term.first - 1, "* / % - ! ~") ||
                    (term.first > finder->site->first && is_at(list, term.first - 1, ")"));
    add_repair(finder, kind, cost, term, is_tight ? "(%s)" : "%s", after);
}

static void add_constant(RepairFinder *finder, int cost, TokenRange term, long long value, const char *suffix) {
    term.first -=
        value == 0 && is_at(finder->list, term.first - 1, "-") && !operator_binding(finder->outline, term.first - 1);
    bool follows_operator = value < 0 && is_at(finder->list, term.first - 1, "+ -");
    add_repair(finder, "constant", cost, term, follows_operator ? "(%lld%s)" : "%lld%s", value, suffix);
}

static void find_number_repairs(RepairFinder *finder, TokenRange term) {
    const TokenList *list = finder->list;
    const char *text = range_text(finder, term);
    char *suffix;
    long long value = strtoll(text, &suffix, 0);
    if (suffix[strspn(suffix, "uUlL")] != '\0' || llabs(value) > INT64_MAX / 16)
        return;
    add_constant(finder, COST_TINY, term, value + 1, suffix);
    add_constant(finder, value == 0 ? COST_SMALL : COST_TINY, term, value - 1, suffix);
    for (long long small = -1; small <= 2; small++)
        add_constant(finder, COST_MEDIUM, term, small, suffix);
    if (value >= 10) {
        add_constant(finder, COST_MEDIUM, term, value * 10, suffix);
        add_constant(finder, COST_MEDIUM, term, value / 10, suffix);
    }
    if (!*suffix && (is_at(list, term.first - 1, "/") || is_at(list, term.end, "/")))
        add_repair(finder, "constant", COST_TINY, term, "%s.0", text);
    if (!*suffix && is_at(list, term.end, "<< *"))
        add_repair(finder, "constant", COST_SMALL, term, "%sLL", text);
    if (is_at(list, term.first - 1, "=") && is_at(list, term.end, "; ,"))
        add_each(finder, "constant", COST_LARGE, term.first, "INT_MAX INT_MIN");
    for (size_t at = 0, taken = 0; at < list->count && taken < MOST_CONSTANTS && value > 2; at++) {
        if (!is_number(list, at) || is_at(list, at, "0 1 2") ||
            !types_match(range_type(finder->outline, one_token(at)), (DeclaredType){.base = BASE_INTEGER}))
            continue;
        add_repair(finder, "constant", COST_LARGE, term, "%s", range_text(finder, one_token(at)));
        taken++;
    }
}

static void find_character_repairs(RepairFinder *finder, TokenRange term) {
    Bytes text = finder->list->tokens[term.first].text;
    int letter = text.size == 3 ? (unsigned char)text.data[1] : 0;
    if (isalpha(letter))
        add_repair(finder, "constant", COST_SMALL, term, "'%c'", islower(letter) ? toupper(letter) : tolower(letter));
    add_repair(finder, "constant", COST_MEDIUM, term, "' '");
    add_each(finder, "constant", COST_MEDIUM, term.first, "'\\0' '\\n' '0' 'a' 'z' 'A' 'Z' EOF");
}

static void find_other_terms(RepairFinder *finder, TokenRange term, DeclaredType type) {
    bool is_target = term_is_target(finder->outline, term), is_constant = is_number(finder->list, term.first);
    const DeclaredName *own = outline_lookup(finder->outline, finder->list->tokens[term.first].text, term.first);
    for (size_t i = 0; i < finder->terms.count; i++) {
        TokenRange other = finder->terms.items[i];
        const DeclaredName *declared =
            outline_lookup(finder->outline, finder->list->tokens[other.first].text, other.first);
        bool is_simple = other.end - other.first == 1,
             are_names = is_simple && term.end - term.first == 1 && !is_constant;
        if (!types_match(type, range_type(finder->outline, other)) || (!are_names && i >= 2 * NEAR_TERMS) ||

            (is_target && declared &&
             (declared->is_constant || (is_simple && declared->is_array && !is_at(finder->list, term.end, "[")))))
            continue;
        add_repair(finder, "variable", are_names ? COST_MEDIUM : COST_LARGE, term, "%s", range_text(finder, other));
        if (are_names && own && declared && !declared->is_constant && !declared->is_array)
            add_throughout(finder, "variable", COST_LARGE, term.first, range_text(finder, other));
    }
}

static void find_value_repairs(RepairFinder *finder, TokenRange term, DeclaredType type) {
    const TokenList *list = finder->list;
    const char *text = range_text(finder, term);
    bool is_printed = is_at(list, enclosing_call(finder, term.first), PRINT_FUNCTIONS);
    bool is_compared = operator_binding(finder->outline, term.first - 1) == BINDS_ORDER;
    bool has_offset = operator_binding(finder->outline, term.end) == BINDS_SUM && is_number(list, term.end + 1);
    if (type.base != BASE_REAL && !has_offset) {
        int cost = is_compared || is_at(list, term.first - 1, "[") ? COST_SMALL : COST_MEDIUM;
        add_sum(finder, "bound", cost, term, arena_printf(finder->arena, "%s + 1", text));
        add_sum(finder, "bound", cost, term, arena_printf(finder->arena, "%s - 1", text));
    }
    if (!is_printed && !is_at(list, term.first, "(") &&
        (finder->site->kind != SITE_CONDITION || is_at(list, term.first - 1, "["))) {
        add_repair(finder, "constant", COST_LARGE, term, "0");
        add_repair(finder, "constant", COST_LARGE, term, "1");
    }
    if (type.base == BASE_REAL || is_printed) {
        add_repair(finder, "call", type.base == BASE_REAL ? COST_MEDIUM : COST_LARGE, term,
                   is_at(list, term.first, "(") ? "%s%s" : "%s(%s)", type.base == BASE_REAL ? "fabs" : "abs", text);
        add_sum(finder, "operator", COST_LARGE, term, arena_printf(finder->arena, "-%s", text));
    }
    if (is_compared && type.base == BASE_INTEGER) {
        add_repair(finder, "bound", COST_LARGE, term, "%s / 2", text);
        add_repair(finder, "bound", COST_LARGE, term, "2 * %s", text);
    }
}

static size_t argument_count(const TokenList *list, size_t open) {
    size_t count = !is_at(list, open + 1, ") void");
    for (size_t at = open + 1; (at = token_find(list, at, list->partners[open], ",")) < list->partners[open]; at++)
        count++;
    return count;
}

static void find_call_repairs(RepairFinder *finder, size_t name) {
    const SourceOutline *outline = finder->outline;
    const TokenList *list = finder->list;
    size_t close = list->partners[name + 1];
    const DeclaredName *own = outline_lookup(outline, list->tokens[name].text, name);
    for (const DeclaredName *other = outline->declared; own && other < outline->declared + outline->declared_count;
         other++)
        if (other->kind == DECLARED_FUNCTION && other->at < name && types_match(own->type, other->type) &&
            !is_at(list, other->at, "main") && argument_count(list, other->at + 1) == argument_count(list, name + 1))
            add_repair(finder, "call", COST_MEDIUM, one_token(name), "%.*s", (int)other->name.size, other->name.data);
    for (size_t first = name + 2, comma;
         !is_at(list, name, "scanf") && (comma = token_find(list, first, close, ",")) < close; first = comma + 1) {
        TokenRange left = {first, comma}, right = {comma + 1, token_find(list, comma + 1, close, ",")};
        if (types_match(range_type(outline, left), range_type(outline, right)))
            add_repair(finder, "operand", COST_MEDIUM, (TokenRange){first, right.end}, "%s, %s",
                       range_text(finder, right), range_text(finder, left));
    }
    if (!is_at(list, name, "malloc realloc") || close <= name + 2)
        return;
    TokenRange size = {is_at(list, name, "malloc") ? name + 2 : token_find(list, name + 2, close - 2, ",") + 1, close};
    const char *text = range_text(finder, size);
    const char *grouped =
        range_binding(outline, size) < BINDS_PRODUCT ? arena_printf(finder->arena, "(%s)", text) : text;
    size_t target =
        finder->site->kind == SITE_INITIALISER ? outline->declared[finder->site->variable].at : finder->site->first;
    size_t equals = token_find(list, target, name, "=");
    if (equals < name && !strstr(text, "sizeof"))
        add_repair(finder, "call", COST_TINY, size, "%s * sizeof *%s", grouped, tokens_text(finder, target, equals));
    if (is_at(list, name, "malloc"))
        add_repair(finder, "call", COST_SMALL, (TokenRange){name, close + 1}, "calloc(1, %s)", text);
}

static void find_member_repairs(RepairFinder *finder, size_t at) {
    const SourceOutline *outline = finder->outline;
    const DeclaredName *own = outline_member(outline, finder->list->tokens[at].text);
    for (const DeclaredName *other = outline->declared; own && other < outline->declared + outline->declared_count;
         other++)
        if (other->kind == DECLARED_MEMBER && other->scope_end == own->scope_end && types_match(own->type, other->type))
            add_repair(finder, "variable", COST_MEDIUM, one_token(at), "%.*s", (int)other->name.size, other->name.data);
    if (!own && is_at(finder->list, at, "left right"))
        add_each(finder, "variable", COST_SMALL, at, "left right");
}

static void find_step_repairs(RepairFinder *finder, TokenRange term) {
    bool is_after = is_at(finder->list, term.end, "++ --");
    if (!is_after && !is_at(finder->list, term.first - 1, "++ --"))
        return;
    size_t step = is_after ? term.end : term.first - 1;
    TokenRange whole = {term.first - !is_after, term.end + is_after};
    const char *text = range_text(finder, term), *sign = range_text(finder, one_token(step));
    if (whole.first < finder->site->first || whole.end > finder->site->end)
        return;
    if (whole.first == finder->site->first && whole.end + (finder->site->kind == SITE_STATEMENT) == finder->site->end) {
        add_repair(finder, "operator", COST_LARGE, whole, "%s %c= 2", text, *sign);
        return;
    }
    add_repair(finder, "operator", COST_SMALL, whole, "%s%s", is_after ? sign : text, is_after ? text : sign);
    add_repair(finder, "operator", COST_MEDIUM, whole, "%s", text);
    add_sum(finder, "operator", COST_MEDIUM, whole, arena_printf(finder->arena, "%s %c 1", text, *sign));
}

static void find_term_repairs(RepairFinder *finder, TokenRange term) {
    const TokenList *list = finder->list;
    DeclaredType type = range_type(finder->outline, term);
    bool is_call = is_name(list, term.first) && is_at(list, term.first + 1, "(");
    bool is_statement =
        term.first == finder->site->first && is_at(list, term.end, ";") && finder->site->kind == SITE_STATEMENT;
    find_step_repairs(finder, term);
    if (is_call && !is_at(list, term.first, "sizeof"))
        find_call_repairs(finder, term.first);
    if (list->tokens[term.first].kind == TOKEN_QUOTED) {
        if (type.depth == 0)
            find_character_repairs(finder, term);
        else
            find_literal_repairs(finder, term.first);
        return;
    }
    if (is_number(list, term.first))
        find_number_repairs(finder, term);
    else if (type_is_number(type) && !is_statement && !term_is_target(finder->outline, term) &&
             !is_at(list, term.first, "sizeof true false"))
        find_value_repairs(finder, term, type);
    if (type_is_number(type) && is_at(list, enclosing_call(finder, term.first), "scanf") &&
        is_at(list, term.first - 1, ",") && is_name(list, term.first))
        add_repair(finder, "operator", COST_TINY, term, "&%s", range_text(finder, term));
    if (!is_call && !is_at(list, term.first, "("))
        find_other_terms(finder, term, type);
    if (is_at(list, term.first + 1, "[ -> ."))
        find_other_terms(finder, one_token(term.first), range_type(finder->outline, one_token(term.first)));
    size_t second = token_skip(list, term.first + 1);
    if (is_at(list, term.first + 1, "[") && is_at(list, second, "["))
        add_repair(finder, "variable", COST_MEDIUM, (TokenRange){term.first + 1, token_skip(list, second)}, "%s%s",
                   tokens_text(finder, second, token_skip(list, second)), tokens_text(finder, term.first + 1, second));
    if (is_at(list, term.first, "(") && term.end == token_skip(list, term.first) &&
        is_at(list, term.first - 1, "* / % - &&") &&
        range_binding(finder->outline, (TokenRange){term.first + 1, term.end - 1}) > BINDS_CHOICE)
        add_repair(finder, "operator", COST_MEDIUM, term, "%s", tokens_text(finder, term.first + 1, term.end - 1));
}

/* A check that the first variable to be used as an index is still in range. */
static void find_guards(RepairFinder *finder, const char *condition) {
    const TokenList *list = finder->list;
    size_t index = finder->site->first;
    while (index < finder->site->end && !(is_at(list, index - 1, "[") && is_name(list, index)))
        index++;
    if (index == finder->site->end)
        return;
    const char *name = range_text(finder, one_token(index));
    add_repair(finder, "bound", COST_LARGE, site_range(finder), "%s >= 0 && %s", name, condition);
    add_repair(finder, "bound", COST_LARGE, site_range(finder), "%s > 0 && %s", name, condition);
    for (size_t i = 0; i < finder->terms.count; i++) {
        TokenRange bound = finder->terms.items[i];
        if (bound.end - bound.first == 1 &&
            types_match(range_type(finder->outline, bound), (DeclaredType){.base = BASE_INTEGER}))
            add_repair(finder, "bound", COST_UNLIKELY, site_range(finder), "%s < %s && %s", name,
                       range_text(finder, bound), condition);
    }
}

void find_expression_repairs(RepairFinder *finder) {
    const TokenList *list = finder->list;
    TokenRange whole = site_range(finder);
    find_pointer_repairs(finder);
    if (finder->site->kind == SITE_CONDITION && whole.end > whole.first) {
        int binding = range_binding(finder->outline, whole);
        add_repair(finder, "operator", binding == BINDS_TIGHTEST ? COST_SMALL : COST_LARGE, whole,
                   binding == BINDS_TIGHTEST ? "!%s" : "!(%s)", range_text(finder, whole));
        if (binding >= BINDS_AND)
            find_guards(finder, range_text(finder, whole));
    }
    for (size_t at = whole.first; at < whole.end; at++) {
        TokenRange term = term_at(finder->outline, at);
        int binding = operator_binding(finder->outline, at);
        if (binding > BINDS_COMMA && binding != BINDS_CHOICE)
            find_binary_repairs(finder, at);
        else if (term.end > at && term.end <= whole.end)
            find_term_repairs(finder, term);
        else if (is_at(list, at - 1, ". ->"))
            find_member_repairs(finder, at);
        else if (is_at(list, at, "int short float") && is_at(list, at - 1, "(") && is_at(list, at + 1, ")"))
            find_cast_repairs(finder, at);
        else if (binding == BINDS_NOT)
            find_unary_repairs(finder, at);
        for (size_t i = 0; i < COUNT_OF(SIMILAR_NAMES); i++)
            if (is_at(list, at, SIMILAR_NAMES[i]))
                add_each(finder, "call", COST_SMALL, at, SIMILAR_NAMES[i]);
        if (is_at(list, at, "INT_MIN") && is_at(list, at + 1, ",") && is_at(list, at + 2, "INT_MAX"))
            add_repair(finder, "constant", COST_SMALL, (TokenRange){at, at + 3}, "LONG_MIN, LONG_MAX");
        if (is_at(list, at, "INT_MIN INT_MAX"))
            add_repair(finder, "constant", COST_SMALL, one_token(at), "LONG%s",
                       range_text(finder, one_token(at)) + strlen("INT"));
        if (is_at(list, at, "return") && !is_at(list, at + 1, "; ! true false") && !is_number(list, at + 1) &&
            range_binding(finder->outline, (TokenRange){at + 1, whole.end - 1}) == BINDS_TIGHTEST &&
            type_is_number(finder->outline->declared[finder->site->function].type))
            add_repair(finder, "operator", COST_MEDIUM, one_token(at + 1), "!%s",
                       range_text(finder, one_token(at + 1)));
    }
}
