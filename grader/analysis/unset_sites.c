#include "analysis/unset_sites.h"

#include "analysis/macro_uses.h"
#include "base/buffer.h"
#include "toolchain/source/tokenize.h"

#include <stdlib.h>

static const char PROTOTYPES[] = "void *__grader_unset(int, const volatile void *, unsigned long);"
                                 "void *__grader_unset_malloc(int, unsigned long);"
                                 "void *__grader_unset_realloc(int, void *, unsigned long);\n#line 1\n";

static const char TYPE_WORDS[] = "void char short int long float double signed unsigned _Bool __int128";
static const char QUALIFIERS[] = "const volatile restrict __restrict __restrict__ auto";
static const char TAG_WORDS[] = "struct union enum";
static const char NO_TYPE_WORDS[] = "static extern typedef register inline _Thread_local __thread __label__ "
                                    "return else do goto case sizeof asm __asm __asm__";

/* Nested declarations are each read to their end, so a hostile source could take quadratic time. */
enum { MOST_TOKENS_AHEAD = 1 << 20, NAME_BYTES = 60 };

typedef struct {
    Bytes replaced;
    const char *text;
} Mark;

typedef struct {
    Arena *arena;
    MarkedSource *marked;
    size_t file;
    Mark *marks;
    size_t mark_count;
    size_t tokens_ahead;
} Marker;

static bool is_name(Token token) { return token.kind == TOKEN_WORD && *token.text.data > '9'; }

static bool advance(Marker *marker, Scanner *scanner) {
    return scan_next(scanner) && !scanner->token.in_directive && ++marker->tokens_ahead < MOST_TOKENS_AHEAD;
}

static size_t add_site(Marker *marker, SiteKind kind, Bytes name, int line) {
    MarkedSource *marked = marker->marked;
    *ARENA_PUSH(marker->arena, marked->sites, marked->site_count) =
        (UnsetSite){kind,
                    name.size > 0 && name.size <= NAME_BYTES ? bytes_copy(marker->arena, name).data : NULL,
                    {marker->file, line}};
    return marked->site_count - 1;
}

static void add_mark(Marker *marker, Bytes replaced, const char *text) {
    *ARENA_PUSH(marker->arena, marker->marks, marker->mark_count) = (Mark){replaced, text};
}

/* To the next of `ends` that no bracket encloses. */
static bool skip_to(Marker *marker, Scanner *scanner, const char *ends) {
    for (int depth = 0; depth > 0 || !token_is_among(scanner->token, ends);) {
        depth += token_is_among(scanner->token, "( [ {") - token_is_among(scanner->token, ") ] }");
        if (depth < 0 || !advance(marker, scanner))
            return false;
    }
    return true;
}

static bool skip_brackets(Marker *marker, Scanner *scanner, const char *closing) {
    return advance(marker, scanner) && skip_to(marker, scanner, closing) && advance(marker, scanner);
}

/* Moves past the type that starts a declaration; false if the statement is none, or its variables start as zero. */
static bool skip_type(Marker *marker, Scanner *scanner) {
    bool has_type = false;
    while (is_name(scanner->token) && !token_is_among(scanner->token, NO_TYPE_WORDS)) {
        Token word = scanner->token;
        bool is_tag = token_is_among(word, TAG_WORDS), is_qualifier = token_is_among(word, QUALIFIERS);
        if (!is_tag && !is_qualifier && !token_is_among(word, TYPE_WORDS) &&
            (has_type || !(is_name(scanner->next) || token_is(scanner->next, "*"))))
            return has_type;
        has_type |= !is_qualifier;
        if (!advance(marker, scanner) || (is_tag && is_name(scanner->token) && !advance(marker, scanner)) ||
            (is_tag && token_is(scanner->token, "{") && !skip_brackets(marker, scanner, "}")))
            return false;
    }
    return has_type && !is_name(scanner->token);
}

/* `int a, b[n];` gains a declarator after each, whose initialiser fills it. That works at the head of a `for` too. */
static void mark_declaration(Marker *marker, Scanner scanner) {
    if (!skip_type(marker, &scanner))
        return;
    do {
        while (token_is(scanner.token, "*") || token_is_among(scanner.token, QUALIFIERS))
            if (!advance(marker, &scanner))
                return;
        Token name = scanner.token;
        SiteKind kind = token_is(scanner.next, "[") ? SITE_ARRAY : SITE_VARIABLE;
        if (is_name(name) && (!advance(marker, &scanner) || token_is(scanner.token, "(")))
            return;
        while (token_is(scanner.token, "["))
            if (!skip_brackets(marker, &scanner, "]"))
                return;
        if (is_name(name) && token_is_among(scanner.token, ", ;")) {
            size_t site = add_site(marker, kind, name.text, name.line);
            const char *text = bytes_copy(marker->arena, name.text).data;
            add_mark(marker, (Bytes){scanner.token.text.data, 0},
                     arena_printf(marker->arena,
                                  ", *__grader_site%zu __attribute__((unused)) = __grader_unset(%zu, &%s, sizeof %s)",
                                  site, site, text, text));
        }
    } while (skip_to(marker, &scanner, ", ;") && token_is(scanner.token, ",") && advance(marker, &scanner));
}

static void mark_allocation(Marker *marker, const Scanner *scanner, Bytes assigned) {
    Token call = scanner->token;
    size_t site = add_site(marker, SITE_BLOCK, assigned, call.line);
    add_mark(marker, (Bytes){call.text.data, 0}, "__grader_unset_");
    add_mark(marker, (Bytes){scanner->next.text.data, 1}, arena_printf(marker->arena, "(%zu, ", site));
}

static void find_marks(Marker *marker, Bytes text) {
    Bytes last_name = {0}, assigned = {0};
    Token last = {0}, before_last = {0}; /* outside directives */
    int subscripts = 0, members_from = 0;
    for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
        Token token = scanner.token;
        if (token_is_among(token, "malloc realloc") && token_is(scanner.next, "(") &&
            (token.braces > 0 || token.in_directive) && !token_is_among(scanner.previous, "define . ->"))
            mark_allocation(marker, &scanner, token.in_directive ? (Bytes){0} : assigned);
        if (token.in_directive)
            continue;
        subscripts += token_is(token, "[") - token_is(token, "]");
        last_name = is_name(token) && subscripts == 0 ? token.text : last_name;
        assigned = token_is(token, "=") ? last_name : token_is_among(token, "; ,") ? (Bytes){0} : assigned;
        if (token.braces < members_from)
            members_from = 0;
        if (!members_from && token_is(token, "{") &&
            (token_is_among(last, TAG_WORDS) || token_is_among(last, "= ]") ||
             (is_name(last) && token_is_among(before_last, TAG_WORDS))))
            members_from = token.braces + 1;
        bool starts_statement = (token_is_among(last, "; { } :") && token.parentheses == 0) ||
                                (token_is(last, "(") && token_is(before_last, "for"));
        if (token.braces > 0 && !members_from && starts_statement)
            mark_declaration(marker, scanner);
        before_last = last;
        last = token;
    }
}

/* The result type of the function that `name` begins, from `start` on; NULL for void, and for what is not understood.
 */
static const char *result_type(Marker *marker, Scanner start, Token name) {
    SCOPED_BUFFER type = {0};
    bool is_void = false;
    for (; start.token.text.data < name.text.data; scan_next(&start)) {
        if (!is_name(start.token) && !token_is(start.token, "*"))
            return NULL;
        is_void = token_is(start.token, "void") || (is_void && !token_is(start.token, "*"));
        if (!token_is_among(start.token, "static extern inline __inline __inline__"))
            buffer_printf(&type, "%.*s ", (int)start.token.text.size, start.token.text.data);
    }
    return is_void ? NULL : arena_strdup(marker->arena, type.size > 0 ? type.data : "int ");
}

static void mark_results(Marker *marker, Bytes text) {
    Scanner start = {0};
    for (Scanner scanner = scan_start(text), function = scanner; scan_next_definition(&function);) {
        while (scanner.token.text.data != function.token.text.data && scan_next(&scanner))
            if (!scanner.previous.at_file_scope || token_is_among(scanner.previous, "; }"))
                start = scanner;
        Token name = scanner.token;
        const char *type = token_is(name, "main") ? NULL : result_type(marker, start, name);
        while (scan_next(&scanner) && !(scanner.token.at_file_scope && token_is(scanner.token, "}")))
            continue;
        if (!type || scanner.token.kind == TOKEN_END)
            continue;
        add_mark(marker, (Bytes){scanner.token.text.data, 0},
                 arena_printf(marker->arena,
                              "{ %s__grader_result; __grader_unset(%zu, &__grader_result, sizeof __grader_result);"
                              " return __grader_result; }",
                              type, add_site(marker, SITE_RESULT, name.text, name.line)));
    }
}

static int by_position(const void *left, const void *right) {
    const char *first = ((const Mark *)left)->replaced.data, *second = ((const Mark *)right)->replaced.data;
    return (first > second) - (first < second);
}

static Bytes mark_file(Bytes text, size_t file, void (*find)(Marker *, Bytes), Arena *arena, MarkedSource *marked) {
    Marker marker = {.arena = arena, .marked = marked, .file = file};
    Buffer out = {0};
    find(&marker, text);
    if (marker.mark_count == 0)
        return text;
    qsort(marker.marks, marker.mark_count, sizeof(Mark), by_position);
    const char *copied = text.data;
    for (const Mark *mark = marker.marks; mark < marker.marks + marker.mark_count; mark++) {
        buffer_append(&out, copied, (size_t)(mark->replaced.data - copied));
        buffer_puts(&out, mark->text);
        copied = mark->replaced.data + mark->replaced.size;
    }
    buffer_append(&out, copied, (size_t)(text.data + text.size - copied));
    return buffer_finish(&out, arena);
}

static size_t count_variables(Bytes text) {
    SCOPED_ARENA scratch = {0};
    MarkedSource marked = {0};
    size_t count = 0;
    find_marks(&(Marker){.arena = &scratch, .marked = &marked}, text);
    for (size_t i = 0; i < marked.site_count; i++)
        count += marked.sites[i].kind != SITE_BLOCK;
    return count;
}

/* The text is left as it was written, unless its macros declare something. */
static Bytes with_declarations_shown(const Source *source, size_t file, Arena *arena) {
    Bytes text = source_file(source, file)->text, expanded = macro_uses_expand(source, file, arena);
    return !bytes_equal(expanded, text) && count_variables(expanded) > count_variables(text) ? expanded : text;
}

MarkedSource unset_sites_mark(const Source *source, bool marks_results, Arena *arena) {
    MarkedSource marked = {.source = *source};
    Source *others = ARENA_NEW(arena, Source, source->other_count);
    marked.source.others = others;
    for (size_t file = 0; file < source_file_count(source); file++) {
        Source *copy = file == 0 ? &marked.source : &others[file - 1];
        if (file > 0)
            *copy = *source_file(source, file);
        copy->text = mark_file(with_declarations_shown(source, file, arena), file, find_marks, arena, &marked);
    }
    for (size_t file = 0; file < source_file_count(source); file++) {
        Source *copy = file == 0 ? &marked.source : &others[file - 1];
        Buffer text = {0};
        Bytes body = marks_results ? mark_file(copy->text, file, mark_results, arena, &marked) : copy->text;
        buffer_puts(&text, body.data == source_file(source, file)->text.data ? "" : PROTOTYPES);
        buffer_append(&text, body.data, body.size);
        copy->text = buffer_finish(&text, arena);
    }
    return marked;
}
