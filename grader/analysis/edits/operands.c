#include "analysis/edits/operands.h"

#include <string.h>

static const char *const OPERATORS[BINDS_TIGHTEST] = {
    [BINDS_COMMA] = ",",        [BINDS_ASSIGNMENT] = "= += -= *= /= %= &= |= ^= <<= >>=",
    [BINDS_CHOICE] = "? :",     [BINDS_OR] = "||",
    [BINDS_AND] = "&&",         [BINDS_BITS] = "& | ^",
    [BINDS_EQUALITY] = "== !=", [BINDS_ORDER] = "< <= > >=",
    [BINDS_SHIFT] = "<< >>",    [BINDS_SUM] = "+ -",
    [BINDS_PRODUCT] = "* / %",
};

static const char REAL_FUNCTIONS[] =
    "sqrt sqrtf pow fabs floor ceil round log log2 log10 exp sin cos tan fmax fmin atof";
static const char OTHER_NAMES[] =
    "malloc calloc realloc free memset memcpy memmove strcpy strncpy strcat strncat strdup "
    "strchr strrchr strstr strtok gets fgets qsort exit assert NULL stdin stdout stderr";

static bool is_cast(const SourceOutline *outline, size_t open) {
    return is_at(&outline->list, open, "(") && !is_at(&outline->list, open - 1, "sizeof") &&
           outline_starts_type(outline, open + 1);
}

static bool ends_operand(const SourceOutline *outline, size_t at) {
    const TokenList *list = &outline->list;
    while (is_at(list, at, "++ --"))
        at--;
    if (at >= list->count)
        return false;
    if (is_at(list, at, ")"))
        return !is_cast(outline, list->partners[at]) && !is_at(list, list->partners[at] - 1, "if for while");
    return is_at(list, at, "]") ||
           (list->tokens[at].kind != TOKEN_SYMBOL && !is_at(list, at, "return else do sizeof case " TYPE_WORDS));
}

int operator_binding(const SourceOutline *outline, size_t at) {
    if (at >= outline->list.count || outline->list.tokens[at].kind != TOKEN_SYMBOL)
        return BINDS_NOT;
    for (int binding = BINDS_COMMA; binding < BINDS_TIGHTEST; binding++)
        if (is_at(&outline->list, at, OPERATORS[binding]))
            return ends_operand(outline, at - 1) && !is_at(&outline->list, at + 1, ")") ? binding : BINDS_NOT;
    return BINDS_NOT;
}

int range_binding(const SourceOutline *outline, TokenRange range) {
    int loosest = BINDS_TIGHTEST;
    for (size_t at = range.first; at < range.end; at = token_skip(&outline->list, at)) {
        int binding = operator_binding(outline, at);
        loosest = binding != BINDS_NOT && binding < loosest ? binding : loosest;
    }
    return loosest;
}

TokenRange operand_before(const SourceOutline *outline, size_t at, TokenRange bounds) {
    const TokenList *list = &outline->list;
    int own = operator_binding(outline, at);
    size_t first = at;
    while (first > bounds.first && !is_at(list, first - 1, "( [ { ; return")) {
        int binding = operator_binding(outline, first - 1);
        if ((binding != BINDS_NOT && (binding < own || binding <= BINDS_ASSIGNMENT)) ||
            list->partners[first - 1] < bounds.first)
            break;
        first = list->partners[first - 1];
    }
    return (TokenRange){first, at};
}

TokenRange operand_after(const SourceOutline *outline, size_t at, TokenRange bounds) {
    int own = operator_binding(outline, at);
    size_t end = at + 1;
    while (end < bounds.end && !is_at(&outline->list, end, ") ] } ;")) {
        int binding = operator_binding(outline, end);
        if (binding != BINDS_NOT && binding <= own)
            break;
        end = token_skip(&outline->list, end);
    }
    return (TokenRange){at + 1, end < bounds.end ? end : bounds.end};
}

TokenRange term_at(const SourceOutline *outline, size_t at) {
    const TokenList *list = &outline->list;
    TokenRange none = {at, at};
    size_t end = at;
    if (is_at(list, at - 1, ". -> sizeof struct") || (is_at(list, at - 1, "*") && !operator_binding(outline, at - 1)) ||
        ends_operand(outline, at - 1))
        return none;
    while (is_at(list, end, "*"))
        end++;
    if (end >= list->count || is_cast(outline, end) || outline_starts_type(outline, end) ||
        is_at(list, end, "return break continue goto") ||
        (list->tokens[end].kind == TOKEN_SYMBOL && !is_at(list, end, "(")))
        return none;
    for (end = token_skip(list, end); is_at(list, end, "( [ . ->");)
        end = is_at(list, end, ". ->") ? end + 2 : token_skip(list, end);
    return (TokenRange){at, end < list->count ? end : list->count};
}

static DeclaredType head_type(const SourceOutline *outline, size_t at) {
    const TokenList *list = &outline->list;
    Bytes text = list->tokens[at].text;
    if (is_at(list, at, "("))
        return range_type(outline, (TokenRange){at + 1, list->partners[at]});
    if (list->tokens[at].kind == TOKEN_QUOTED)
        return (DeclaredType){.base = BASE_CHAR, .depth = *text.data == '"'};
    if (is_number(list, at)) {
        bool is_real = memchr(text.data, '.', text.size) || (memchr(text.data, 'e', text.size) && text.data[1] != 'x');
        return (DeclaredType){.base = is_real ? BASE_REAL : BASE_INTEGER};
    }
    const DeclaredName *declared = outline_lookup(outline, text, at);
    if (declared)
        return declared->type;
    return (DeclaredType){.base = is_at(list, at, REAL_FUNCTIONS) ? BASE_REAL
                                  : is_at(list, at, OTHER_NAMES)  ? BASE_OTHER
                                                                  : BASE_INTEGER};
}

/* The structs of lists and trees are declared for the file, not in it. */
static DeclaredType member_type(const SourceOutline *outline, size_t at, DeclaredType owner) {
    const DeclaredName *member = outline_member(outline, outline->list.tokens[at].text);
    if (member)
        return member->type;
    if (is_at(&outline->list, at, "next left right"))
        return (DeclaredType){BASE_OTHER, owner.name, 1};
    return (DeclaredType){.base = is_at(&outline->list, at, "val") ? BASE_INTEGER : BASE_OTHER};
}

static DeclaredType term_type(const SourceOutline *outline, TokenRange term) {
    const TokenList *list = &outline->list;
    size_t at = term.first;
    while (is_at(list, at, "*"))
        at++;
    int stars = (int)(at - term.first);
    DeclaredType type = head_type(outline, at);
    const DeclaredName *declared = outline_lookup(outline, list->tokens[at].text, at);
    if (declared && declared->kind == DECLARED_FUNCTION && at + 1 == term.end)
        return (DeclaredType){0};
    for (at = token_skip(list, at); at < term.end; at = token_skip(list, at)) {
        type.depth -= is_at(list, at, "[");
        if (is_at(list, at - 1, ". ->"))
            type = member_type(outline, at, type);
    }
    type.depth -= stars;
    return type;
}

DeclaredType range_type(const SourceOutline *outline, TokenRange range) {
    const TokenList *list = &outline->list;
    DeclaredType type = {.base = BASE_INTEGER};
    if (range.end == range.first + 1 && is_name(list, range.first) && !is_at(list, range.first - 1, ". ->"))
        return term_type(outline, range);
    int binding = range_binding(outline, range);
    if ((binding >= BINDS_OR && binding <= BINDS_ORDER) || is_at(list, range.first, "!"))
        return type;
    for (size_t at = range.first; at < range.end;) {
        TokenRange term = term_at(outline, at);
        DeclaredType own = term.end > at ? term_type(outline, term) : type;
        if (is_cast(outline, at) && is_at(list, list->partners[at] - 1, "*"))
            return (DeclaredType){0};
        if (is_cast(outline, at) && is_at(list, list->partners[at] - 1, "float double"))
            own.base = BASE_REAL;
        own.depth +=
            term.end > at && at > range.first && is_at(list, at - 1, "&") && !operator_binding(outline, at - 1);
        if (!type_is_number(own) && binding != BINDS_CHOICE)
            return own;
        type = type.base == BASE_REAL ? type : own;
        at = term.end > at ? term.end : token_skip(list, at);
    }
    return type;
}

bool term_is_target(const SourceOutline *outline, TokenRange term) {
    const TokenList *list = &outline->list;
    return operator_binding(outline, term.end) == BINDS_ASSIGNMENT || is_at(list, term.end, "++ --") ||
           is_at(list, term.first - 1, "++ --") ||
           (is_at(list, term.first - 1, "&") && !operator_binding(outline, term.first - 1));
}

bool range_is_visible(const SourceOutline *outline, TokenRange range, size_t at) {
    const TokenList *list = &outline->list;
    for (size_t i = range.first; i < range.end; i++)
        if (is_name(list, i) && !is_at(list, i - 1, ". ->") &&
            outline_lookup(outline, list->tokens[i].text, i) != outline_lookup(outline, list->tokens[i].text, at))
            return false;
    return true;
}

static bool have_same_text(const TokenList *list, TokenRange left, TokenRange right) {
    bool is_same = left.end - left.first == right.end - right.first;
    for (size_t i = 0; is_same && i < left.end - left.first; i++)
        is_same = bytes_equal(list->tokens[left.first + i].text, list->tokens[right.first + i].text);
    return is_same;
}

size_t count_pointless_operands(const SourceOutline *outline) {
    const TokenList *list = &outline->list;
    TokenRange all = {0, list->count};
    size_t count = 0;
    for (size_t at = 0; at < list->count; at++) {
        if (is_at(list, at, "< <= > >= == != - / % = && ||") && operator_binding(outline, at))
            count += have_same_text(list, operand_before(outline, at, all), operand_after(outline, at, all));
        if (!is_at(list, at, ",") || !is_at(list, at + 1, "&"))
            continue;
        TokenRange first = operand_after(outline, at, all);
        for (TokenRange other = first; is_at(list, other.end, ",");)
            count += have_same_text(list, first, other = operand_after(outline, other.end, all));
    }
    return count;
}

bool type_is_number(DeclaredType type) { return type.depth == 0 && type.base != BASE_OTHER; }

bool types_match(DeclaredType left, DeclaredType right) {
    if (left.depth != right.depth || left.depth < 0)
        return false;
    if (type_is_number(left) && type_is_number(right))
        return (left.base == BASE_REAL) == (right.base == BASE_REAL);
    return left.name.size > 0 && bytes_equal(left.name, right.name);
}
