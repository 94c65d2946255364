#include "toolchain/build/build_errors.h"

#include "base/spelling.h"
#include "base/text.h"
#include "toolchain/source/tokenize.h"
#include "value/c_types.h"

#include <string.h>
#include <strings.h>

enum { MOST_NAMED = 8, MOST_DEFINITIONS = 256, NAME_BYTES = 80 };

/* Pairs of tokens that C does not have. The first row that matches decides. */
static const struct {
    const char *language;
    const char *firsts;
    const char *seconds;
} FOREIGN_PAIRS[] = {
    {"Java", "import", "java javax"},
    {"Java", "public", "class static boolean int long void"},
    {"C++", "using", "namespace"},
    {"C++", "public std", ":"},
    {"C++", "vector template cout", "< <<"},
    {"C++", "<", "iostream bits cstdio cstdlib cstring climits algorithm vector"},
    {"Python", "elif", "not"},
    {"Python", "in", "range enumerate"},
    {"Python", "Solution", ": ("},
    {"Go", "package", "main"},
    {"Rust", "pub impl let", "fn Solution mut"},
    {"C++", "class", "Solution"},
};

/* Words that start a function, when a name and "(" follow. */
static const struct {
    const char *language;
    const char *keyword;
} FOREIGN_DEFINITIONS[] = {{"Python", "def"}, {"JavaScript", "function"}, {"Go", "func"}, {"Rust", "fn"}};

static const struct {
    const char *suffix;
    const char *language;
} FOREIGN_SUFFIXES[] = {{".py", "Python"}, {".java", "Java"},     {".cpp", "C++"}, {".cc", "C++"},
                        {".cxx", "C++"},   {".js", "JavaScript"}, {".go", "Go"},   {".rs", "Rust"}};

static bool has_pair(Bytes text, const char *firsts, const char *seconds) {
    for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
        bool is_comparison = token_is(scanner.token, "<") && !scanner.token.in_directive;
        if (!is_comparison && token_is_among(scanner.token, firsts) && token_is_among(scanner.next, seconds))
            return true;
    }
    return false;
}

static const char *foreign_language(const Source *source) {
    for (size_t i = 0; i < COUNT_OF(FOREIGN_PAIRS); i++)
        if (has_pair(source->text, FOREIGN_PAIRS[i].firsts, FOREIGN_PAIRS[i].seconds))
            return FOREIGN_PAIRS[i].language;
    for (Scanner scanner = scan_start(source->text); scan_next(&scanner);)
        for (size_t i = 0; i < COUNT_OF(FOREIGN_DEFINITIONS); i++)
            if (token_is(scanner.previous, FOREIGN_DEFINITIONS[i].keyword) && !scanner.previous.in_directive &&
                (token_is(scanner.token, "(") ? scanner.previous.at_file_scope
                                              : scanner.token.kind == TOKEN_WORD && token_is(scanner.next, "(")) &&
                (scanner.token.kind == TOKEN_WORD || strcmp(FOREIGN_DEFINITIONS[i].keyword, "function") == 0))
                return FOREIGN_DEFINITIONS[i].language;
    for (size_t i = 0; i < COUNT_OF(FOREIGN_SUFFIXES); i++)
        if (text_ends_with(source->name, FOREIGN_SUFFIXES[i].suffix))
            return FOREIGN_SUFFIXES[i].language;
    return scan_find(source->text, "print", "(") && !scan_find(source->text, ";", NULL) ? "Python" : NULL;
}

static bool has_error_on(const Build *build, int line) {
    for (size_t i = 0; i < build->message_count; i++)
        if (build->messages[i].is_error && build->messages[i].line == line)
            return true;
    return false;
}

/* Characters that come with code pasted from a page or a document. */
static const char *pasted_character(Bytes text, const Build *build, Arena *arena) {
    for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
        Token token = scanner.token;
        uint32_t code = 0;
        if (token.kind != TOKEN_SYMBOL || text_next_character(token.text, &code) == 0 || (code < 0x80 && code != '`') ||
            !has_error_on(build, token.line))
            continue;
        const char *shown = text_printable(token.text, NAME_BYTES, arena);
        if (code == '`')
            return arena_printf(arena, "line %d has a backtick, as from a Markdown code fence; delete it", token.line);
        if (code >= 0x2018 && code <= 0x201f)
            return arena_printf(arena, "line %d has curly quotes (%s), as a word processor makes; retype them as %s",
                                token.line, shown, code < 0x201c ? "'" : "\"");
        if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212)
            return arena_printf(arena, "line %d has a typographic dash (%s); retype it as -", token.line, shown);
        if (code >= 0x2000 && (code < 0x3040 || code >= 0xff00))
            return arena_printf(arena, "line %d has the character %s (U+%04X), which is not part of C; retype it",
                                token.line, shown, code);
    }
    return NULL;
}

static const char *missing_header(const Source *source, const CompilerMessage *error, Arena *arena) {
    if (!strstr(error->text, "No such file") && !strstr(error->text, "file not found") &&
        !strstr(error->text, "Permission denied"))
        return NULL;
    Bytes line = source_line(source, error->line);
    const char *text = text_printable(text_trim(line), NAME_BYTES, arena);
    const char *name = strpbrk(text, "\"<");
    if (!name || !strstr(text, "include"))
        return NULL;
    int length = (int)strcspn(name + 1, "\">") + 2;
    if (*name == '"' && error->file)
        return arena_printf(arena,
                            "line %d includes the local header %.*s, which is not among the submitted files; add it",
                            error->line, length, name);
    if (*name == '"')
        return arena_printf(arena,
                            "line %d includes the local header %.*s, which is not there: only one file was submitted; "
                            "submit the header with it, or paste in what it needs",
                            error->line, length, name);
    return arena_printf(arena, "line %d includes the header %.*s, which this system does not have; delete the line",
                        error->line, length, name);
}

static const char *defined_twice(const Source *source, const CompilerMessage *error, Arena *arena) {
    const char *quote = strchr(error->text, '\'');
    if (!quote || (!text_starts_with(error->text, "redefinition") && !text_starts_with(error->text, "conflicting")))
        return NULL;
    const char *name = arena_copy(arena, quote + 1, strcspn(quote + 1, "'"));
    int first_line = 0;
    for (Scanner scanner = scan_start(source->text); scan_next_definition(&scanner);) {
        if (!token_is(scanner.token, name))
            continue;
        if (first_line > 0)
            return arena_printf(arena, "the function %s is defined twice, on lines %d and %d; keep one, or rename one",
                                name, first_line, scanner.token.line);
        first_line = scanner.token.line;
    }
    return NULL;
}

const char *place_in_words(const Source *source, SourcePlace place, Arena *arena) {
    const char *file = source_file_name(source, place.file, arena);
    if (place.line == 0)
        return file ? file : "the file";
    return arena_printf(arena, "line %d%s%s", place.line, file ? " of " : "", file ? file : "");
}

static const Source *file_of(const Source *source, const CompilerMessage *message, Arena *arena) {
    for (size_t i = 1; message && message->file && i < source_file_count(source); i++)
        if (strcmp(source_file_name(source, i, arena), message->file) == 0)
            return source_file(source, i);
    return source;
}

static const char *explain_in_file(const Source *file, const CompilerMessage *first, const Build *build, Arena *arena) {
    const char *language = foreign_language(file);
    if (language)
        return arena_printf(arena, "the file looks like %s, but only C is judged; `grader new` writes a starter in C",
                            language);
    if (!first)
        return "the file does not compile";
    const char *cause = pasted_character(file->text, build, arena);
    cause = cause ? cause : missing_header(file, first, arena);
    cause = cause ? cause : defined_twice(file, first, arena);
    if (cause)
        return cause;
    if (first->line == 0)
        return arena_printf(arena, "the file does not compile: %s", first->text);
    return arena_printf(arena, "the file does not compile: line %d: %s", first->line, first->text);
}

const char *explain_compile_error(const Source *source, const Build *build, Arena *arena) {
    const CompilerMessage *first = NULL;
    for (size_t i = build->message_count; i-- > 0;)
        first = build->messages[i].is_error ? &build->messages[i] : first;
    const char *cause = explain_in_file(file_of(source, first, arena), first, build, arena);
    return first && first->file ? arena_printf(arena, "%s: %s", first->file, cause) : cause;
}

const char *explain_limit(const char *limit, Arena *arena) {
    return arena_printf(arena, "compiling passed the limit of %s; look for a huge initialised array or macro", limit);
}

const char *quoted_signature(const Signature *signature, Arena *arena) {
    SCOPED_BUFFER text = {0};
    signature_print_function(signature, &text);
    return arena_printf(arena, "`%s`", text.data);
}

typedef struct {
    const char *names[MOST_DEFINITIONS];
    size_t count;
} Definitions;

static bool has_definition(const Definitions *definitions, const char *name) {
    for (size_t i = 0; i < definitions->count; i++)
        if (strcmp(definitions->names[i], name) == 0)
            return true;
    return false;
}

static const char *wrong_signature(const BuildRequest *request, const Units *units, Arena *arena, Build *build) {
    if (!units->misfit.function)
        return arena_printf(arena,
                            "the file's own struct lacks a member that the problem needs; remove it, or make it\n%.*s",
                            (int)strlen(units->misfit.wanted) - 1, units->misfit.wanted);
    const char *wanted = arena_printf(arena, "`%s`", units->misfit.wanted);
    if (units->misfit_place.line == 0)
        return arena_printf(arena, "the file does not define %s; the problem calls %s", units->misfit.function, wanted);
    messages_add_error(request->source, units->misfit_place, arena_printf(arena, "the problem calls %s", wanted), arena,
                       build);
    return arena_printf(arena, "the signature of %s on %s does not match; the problem calls %s", units->misfit.function,
                        place_in_words(request->source, units->misfit_place, arena), wanted);
}

static const char *other_problem(const BuildRequest *request, const Definitions *definitions, Arena *arena) {
    const char *const *pairs = request->other_functions ? request->other_functions(request->context, arena) : NULL;
    for (; pairs && pairs[0]; pairs += 2)
        if (has_definition(definitions, pairs[0]))
            return arena_printf(arena,
                                "the file defines %s, the function of the problem %s; judge it as %s, or define %s",
                                pairs[0], pairs[1], pairs[1], quoted_signature(request->signature, arena));
    return NULL;
}

static const char *other_names(const Signature *signature, const Definitions *definitions, Arena *arena) {
    const char *wanted = quoted_signature(signature, arena);
    const char *near = spelling_nearest(signature->function, definitions->names, definitions->count);
    if (near)
        return arena_printf(arena, "the file defines %s, but the problem calls %s; rename it", near, wanted);
    if (definitions->count == 0)
        return arena_printf(arena, "the file defines no function; define %s, or a main that reads standard input",
                            wanted);
    SCOPED_BUFFER names = {0};
    size_t first = definitions->count > MOST_NAMED ? definitions->count - MOST_NAMED : 0;
    for (size_t i = first; i < definitions->count; i++)
        buffer_printf(&names, "%s%s", i > first ? ", " : "", definitions->names[i]);
    return arena_printf(arena, "the file defines %s, but not %s; is it for another problem? This one calls %s",
                        names.data, signature->function, wanted);
}

const char *explain_missing_entry(const BuildRequest *request, const Units *units, Arena *arena, Build *build) {
    if (units->misfit.wanted)
        return wrong_signature(request, units, arena, build);
    if (!request->signature && request->is_problem_code)
        return "the file defines neither `void generate(void)` nor main";
    if (!request->signature)
        return "the file has no main; this problem takes a program that reads standard input and prints the answer";
    if (request->style == STYLE_STDIN)
        return "the file has no main, which the stdin style needs; add one, or leave out --style";
    Definitions definitions = {0};
    for (size_t i = 0; i < units->count; i++)
        for (Scanner scanner = scan_start(units->units[i].expansion.all);
             definitions.count < MOST_DEFINITIONS && scan_next_definition(&scanner);)
            definitions.names[definitions.count++] = text_printable(scanner.token.text, NAME_BYTES, arena);
    const char *cause = other_problem(request, &definitions, arena);
    return cause ? cause : other_names(request->signature, &definitions, arena);
}

/* Where the name first appears, from the file numbered `first` on and round again. */
static SourcePlace place_of_name(const Source *source, size_t first, const char *name) {
    for (size_t i = 0; i < source_file_count(source); i++) {
        size_t file = (first + i) % source_file_count(source);
        int line = scan_find(source_file(source, file)->text, name, NULL);
        if (line > 0)
            return (SourcePlace){file, line};
    }
    return (SourcePlace){first, 0};
}

/* As GNU C89 compiles them, each unit has its own copy of a header's inline function. */
static bool is_inline(const BuiltUnit *built, const char *name) {
    bool follows_inline = false;
    for (Scanner scanner = scan_start(built->expansion.all); scan_next(&scanner);) {
        if (follows_inline && token_is(scanner.token, name))
            return true;
        follows_inline = token_is_among(scanner.token, "inline __inline __inline__") ||
                         (follows_inline && !token_is_among(scanner.token, "; {"));
    }
    return false;
}

static const char *find_duplicate(const Units *units, const BuiltUnit *first, const BuiltUnit *second) {
    for (size_t i = 0; i < second->object.defined_count; i++) {
        const char *name = second->object.defined[i];
        bool is_unused_main = units->style == STYLE_FUNCTION && strcmp(name, "main") == 0;
        /* The sanitizers add symbols of their own. */
        if (object_defines(&first->object, name) && !is_unused_main && !text_starts_with(name, "__") &&
            !is_inline(second, name))
            return name;
    }
    return NULL;
}

const char *explain_duplicate(const Source *source, const Units *units, Arena *arena, Build *build) {
    for (const BuiltUnit *second = units->units; second < units->units + units->count; second++) {
        for (const BuiltUnit *first = units->units; first < second; first++) {
            const char *name = find_duplicate(units, first, second);
            if (!name)
                continue;
            SourcePlace place = place_of_name(source, second->unit.file, name);
            name = text_printable_name(name, arena);
            messages_add_error(source, place, arena_printf(arena, "multiple definition of '%s'", name), arena, build);
            return arena_printf(
                arena, "%s is defined in both %s and %s; keep one, make them static, or in a header declare it extern",
                name, source_file_name(source, first->unit.file, arena),
                source_file_name(source, second->unit.file, arena));
        }
    }
    return NULL;
}

static const char *never_defined(const char *name, Arena *arena) {
    bool is_max = strcasecmp(name, "max") == 0;
    if (is_max || strcasecmp(name, "min") == 0)
        return arena_printf(arena,
                            "%1$s is used but never defined: C has no %1$s of its own; "
                            "add `#define %1$s(a, b) ((a) %2$c (b) ? (a) : (b))`, or write it as a function",
                            name, is_max ? '>' : '<');
    return arena_printf(arena, "%s is used but never defined; define it, or check its spelling", name);
}

const char *explain_link_error(const Source *source, const Link *link, Arena *arena, Build *build) {
    enum { QUOTED_BYTES = 2048 };
    for (size_t i = 0; i < link->missing_count && i < MOST_NAMED; i++) {
        const char *name = text_printable_name(link->missing[i], arena);
        messages_add_error(source, place_of_name(source, 0, name),
                           arena_printf(arena, "undefined reference to '%s'", name), arena, build);
    }
    if (link->missing_count > 0)
        return never_defined(text_printable_name(link->missing[0], arena), arena);
    build->output = arena_printf(arena, "%s%s", build->output, text_printable(link->run.errors, QUOTED_BYTES, arena));
    return "the file compiles, but does not link";
}
