#include "analysis/edits/outline.h"

#include <ctype.h>
#include <string.h>

#define QUALIFIERS "const static extern register volatile inline typedef auto restrict"

enum { MOST_NESTING = 100 };

typedef struct {
    SourceOutline outline;
    const TokenList *list;
    Arena *arena;
    size_t function;
    int loops;
    int nesting;
} OutlineReader;

const DeclaredName *outline_lookup(const SourceOutline *outline, Bytes name, size_t at) {
    for (size_t i = outline->declared_count; i-- > 0;) {
        const DeclaredName *declared = &outline->declared[i];
        if (declared->kind != DECLARED_MEMBER && (declared->at <= at || declared->kind == DECLARED_FUNCTION) &&
            at < declared->scope_end && bytes_equal(declared->name, name))
            return declared;
    }
    return NULL;
}

const DeclaredName *outline_member(const SourceOutline *outline, Bytes name) {
    for (size_t i = 0; i < outline->declared_count; i++)
        if (outline->declared[i].kind == DECLARED_MEMBER && bytes_equal(outline->declared[i].name, name))
            return &outline->declared[i];
    return NULL;
}

bool outline_starts_type(const SourceOutline *outline, size_t at) {
    const TokenList *list = &outline->list;
    if (is_at(list, at, TYPE_WORDS " " QUALIFIERS " struct union enum FILE"))
        return true;
    if (!is_name(list, at) || is_at(list, at, "return else goto case do sizeof"))
        return false;
    const DeclaredName *declared = outline_lookup(outline, list->tokens[at].text, at);
    return declared ? declared->kind == DECLARED_TYPE : is_name(list, at + 1);
}

static size_t add_site(OutlineReader *reader, EditSiteKind kind, size_t first, size_t end) {
    SourceOutline *outline = &reader->outline;
    *ARENA_PUSH(reader->arena, outline->sites, outline->site_count) = (EditSite){
        .kind = kind, .first = first, .end = end, .function = reader->function, .in_loop = reader->loops > 0};
    return outline->site_count - 1;
}

/* Declarations. */

static size_t read_declaration(OutlineReader *reader, size_t first, size_t scope_end, DeclaredKind kind,
                               bool has_sites);
static void read_block(OutlineReader *reader, size_t open);

static void read_members(OutlineReader *reader, size_t open) {
    size_t close = reader->list->partners[open];
    if (++reader->nesting < MOST_NESTING)
        for (size_t at = open + 1; at < close;)
            at = read_declaration(reader, at, close, DECLARED_MEMBER, false);
    reader->nesting--;
}

/* Fills in what the words before the first name say, and gives the token after them. */
static size_t read_type(OutlineReader *reader, size_t at, DeclaredName *common) {
    const TokenList *list = reader->list;
    for (;; at++) {
        bool has_type = common->type.name.size > 0;
        if (is_at(list, at, QUALIFIERS)) {
            common->is_constant |= is_at(list, at, "const");
            common->kind = is_at(list, at, "typedef") ? DECLARED_TYPE : common->kind;
            continue;
        }
        common->type_first = has_type ? common->type_first : at;
        if (is_at(list, at, TYPE_WORDS)) {
            BaseType base = is_at(list, at, "float double") ? BASE_REAL
                            : is_at(list, at, "char")       ? BASE_CHAR
                            : is_at(list, at, "void")       ? BASE_OTHER
                                                            : BASE_INTEGER;
            if (!has_type || !is_at(list, at, "int"))
                common->type = (DeclaredType){base, list->tokens[at].text, 0};
        } else if (is_at(list, at, "struct union enum")) {
            bool is_enum = is_at(list, at, "enum");
            at += is_name(list, at + 1);
            common->type = (DeclaredType){is_enum ? BASE_INTEGER : BASE_OTHER, list->tokens[at].text, 0};
            if (is_at(list, at + 1, "{") && !is_enum)
                read_members(reader, at + 1);
            at = is_at(list, at + 1, "{") ? list->partners[at + 1] : at;
        } else if (!has_type && is_name(list, at) && (is_name(list, at + 1) || is_at(list, at + 1, "*"))) {
            const DeclaredName *alias = outline_lookup(&reader->outline, list->tokens[at].text, at);
            common->type = alias ? alias->type : (DeclaredType){BASE_OTHER, list->tokens[at].text, 0};
        } else {
            return at;
        }
        common->type_end = at + 1;
    }
}

/* Declares the name between `first` and `end`; NULL if there is none. */
static DeclaredName *declare(OutlineReader *reader, DeclaredName declared, size_t first, size_t end) {
    const TokenList *list = reader->list;
    for (; first < end && is_at(list, first, "* ( " QUALIFIERS); first++)
        declared.type.depth += is_at(list, first, "*");
    if (first >= end || !is_name(list, first))
        return NULL;
    declared.at = first;
    declared.name = list->tokens[first].text;
    declared.is_array = is_at(list, first + 1, "[");
    declared.kind = is_at(list, first + 1, "(") ? DECLARED_FUNCTION : declared.kind;
    for (size_t at = first + 1 + is_at(list, first + 1, ")"); is_at(list, at, "["); at = token_skip(list, at))
        declared.type.depth++;
    DeclaredName *added = ARENA_PUSH(reader->arena, reader->outline.declared, reader->outline.declared_count);
    *added = declared;
    return added;
}

static void read_function(OutlineReader *reader, size_t parameters, size_t body) {
    const TokenList *list = reader->list;
    reader->function = reader->outline.declared_count - 1;
    for (size_t at = parameters + 1, end; at < list->partners[parameters]; at = end + 1) {
        DeclaredName parameter = {.scope_end = list->partners[body] + 1};
        end = token_find(list, at, list->partners[parameters], ",");
        size_t first = read_type(reader, at, &parameter);
        DeclaredName *added = declare(reader, parameter, first, end);
        if (added)
            added->is_array = false;
    }
    read_block(reader, body);
}

static void add_declaration_sites(OutlineReader *reader, size_t first_declared, size_t end, bool is_statement) {
    const TokenList *list = reader->list;
    SourceOutline *outline = &reader->outline;
    for (EditSiteKind kind = SITE_INITIALISER; kind <= (is_statement ? SITE_UNSET : SITE_INITIALISER); kind++) {
        for (size_t i = first_declared; i < outline->declared_count; i++) {
            const DeclaredName *declared = &outline->declared[i];
            size_t last = token_find(list, declared->at, end, ","), equals = token_find(list, declared->at, last, "=");
            bool is_scalar = equals + 1 < last && !declared->is_array && !is_at(list, equals + 1, "{");
            if (declared->kind != DECLARED_VARIABLE || (kind == SITE_UNSET ? equals < last : !is_scalar))
                continue;
            size_t site = kind == SITE_UNSET ? add_site(reader, kind, end + 1, end + 1)
                                             : add_site(reader, kind, equals + 1, last);
            outline->sites[site].variable = i;
        }
    }
}

/* Gives the token after it. */
static size_t read_declaration(OutlineReader *reader, size_t first, size_t scope_end, DeclaredKind kind,
                               bool has_sites) {
    const TokenList *list = reader->list;
    DeclaredName common = {.kind = kind, .scope_end = scope_end + 1};
    size_t at = read_type(reader, first, &common), first_declared = reader->outline.declared_count;
    size_t end = token_find(list, at, scope_end, ";");
    for (size_t last; at < end; at = last + 1) {
        last = token_find(list, at, end, ",");
        const DeclaredName *added = declare(reader, common, at, last);
        size_t body = added ? token_skip(list, added->at + 1) : 0;
        if (added && added->kind == DECLARED_FUNCTION && is_at(list, body, "{")) {
            if (list->tokens[body].braces == 0)
                read_function(reader, added->at + 1, body);
            return token_skip(list, body);
        }
    }
    if (has_sites && end < scope_end && token_find(list, first, end, "static extern register") == end)
        add_declaration_sites(reader, first_declared, end, !is_at(list, first - 1, "("));
    return end + 1;
}

/* Statements. Each function gives the token after what it read. */

static size_t read_statement(OutlineReader *reader, size_t at, size_t end, bool is_body);

static size_t read_loop_body(OutlineReader *reader, size_t at, size_t end) {
    reader->loops++;
    at = read_statement(reader, at, end, true);
    reader->loops--;
    return at;
}

static size_t read_for_clauses(OutlineReader *reader, size_t open, size_t end) {
    const TokenList *list = reader->list;
    size_t close = list->partners[open], first = token_find(list, open + 1, close, ";");
    size_t second = token_find(list, first + 1, close, ";");
    if (second == close)
        return add_site(reader, SITE_CONDITION, open + 1, close);
    if (outline_starts_type(&reader->outline, open + 1))
        read_declaration(reader, open + 1, end, DECLARED_VARIABLE, true);
    else
        add_site(reader, SITE_CLAUSE, open + 1, first);
    size_t condition = add_site(reader, SITE_CONDITION, first + 1, second);
    add_site(reader, SITE_CLAUSE, second + 1, close);
    return condition;
}

static size_t read_control(OutlineReader *reader, size_t at, size_t end, bool is_body) {
    const TokenList *list = reader->list;
    SourceOutline *outline = &reader->outline;
    size_t first_declared = outline->declared_count;
    ControlStatement control = {.keyword = at, .body_first = token_skip(list, at + 1), .is_body = is_body};
    control.condition = is_at(list, at, "for") ? read_for_clauses(reader, at + 1, end)
                                               : add_site(reader, SITE_CONDITION, at + 2, control.body_first - 1);
    size_t last_declared = outline->declared_count;
    control.end = control.body_end = is_at(list, at, "if") ? read_statement(reader, control.body_first, end, true)
                                                           : read_loop_body(reader, control.body_first, end);
    if (is_at(list, at, "if") && is_at(list, control.end, "else"))
        control.end = read_statement(reader, control.end + 1, end, true);
    for (size_t i = first_declared; i < last_declared; i++)
        outline->declared[i].scope_end = control.end;
    *ARENA_PUSH(reader->arena, outline->controls, outline->control_count) = control;
    return control.end;
}

static size_t read_do(OutlineReader *reader, size_t at, size_t end) {
    const TokenList *list = reader->list;
    at = read_loop_body(reader, at + 1, end);
    if (!is_at(list, at, "while") || list->partners[at + 1] <= at + 1)
        return at;
    add_site(reader, SITE_CONDITION, at + 2, list->partners[at + 1]);
    return token_skip(list, at + 1) + 1;
}

static size_t read_unnested(OutlineReader *reader, size_t at, size_t end, bool is_body) {
    const TokenList *list = reader->list;
    bool has_head = is_name(list, at) && is_at(list, at + 1, "(") && list->partners[at + 1] > at + 1;
    size_t past_head = token_skip(list, at + 1);
    if (is_at(list, at, "{")) {
        read_block(reader, at);
        return token_skip(list, at);
    }
    if (has_head && is_at(list, at, "if for while"))
        return read_control(reader, at, end, is_body);
    if (is_at(list, at, "do"))
        return read_do(reader, at, end);
    if (is_at(list, at, "case") || (is_name(list, at) && is_at(list, at + 1, ":")))
        return token_find(list, at, end, ":") + 1;
    /* A switch, or a macro that opens a loop. */
    if (has_head && !is_at(list, at, "return") && (is_at(list, past_head, "{") || is_name(list, past_head)))
        return read_statement(reader, past_head, end, true);
    if (outline_starts_type(&reader->outline, at))
        return read_declaration(reader, at, end, DECLARED_VARIABLE, true);
    size_t last = token_find(list, at, end, ";");
    if (last < end) {
        size_t site = add_site(reader, SITE_STATEMENT, at, last + 1);
        reader->outline.sites[site].is_body = is_body;
    }
    return last + 1;
}

static size_t read_statement(OutlineReader *reader, size_t at, size_t end, bool is_body) {
    size_t next = ++reader->nesting < MOST_NESTING && at < end ? read_unnested(reader, at, end, is_body) : end;
    reader->nesting--;
    return next < end ? next : end;
}

static void read_block(OutlineReader *reader, size_t open) {
    size_t close = reader->list->partners[open];
    for (size_t at = open + 1; at <= close; at = read_statement(reader, at, close, false)) {
        add_site(reader, SITE_GAP, at, at);
        if (at == close)
            break;
    }
}

static void read_number_macros(OutlineReader *reader, Bytes text) {
    for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
        if (!scanner.token.in_directive || !token_is(scanner.previous, "define") || !scanner.next.in_directive ||
            scanner.next.kind != TOKEN_WORD || !isdigit((unsigned char)*scanner.next.text.data))
            continue;
        Bytes value = scanner.next.text;
        size_t at = 0;
        while (at < reader->list->count && reader->list->tokens[at].text.data < value.data)
            at++;
        *ARENA_PUSH(reader->arena, reader->outline.declared, reader->outline.declared_count) =
            (DeclaredName){.kind = DECLARED_MACRO,
                           .name = scanner.token.text,
                           .type.base = memchr(value.data, '.', value.size) ? BASE_REAL : BASE_INTEGER,
                           .at = at,
                           .scope_end = reader->list->count,
                           .value = value,
                           .is_constant = true};
    }
}

SourceOutline outline_source(Bytes text, Arena *arena) {
    OutlineReader reader = {.outline.list = token_list_read(text, arena), .arena = arena};
    reader.list = &reader.outline.list;
    read_number_macros(&reader, text);
    for (size_t at = 0; at < reader.list->count;)
        at = read_declaration(&reader, at, reader.list->count, DECLARED_VARIABLE, false);
    return reader.outline;
}
