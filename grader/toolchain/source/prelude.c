#include "toolchain/source/prelude.h"

#include "base/buffer.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

/* A source that uses a name that is not listed here gets PRELUDE_ALL on the second try. */
typedef struct {
    const char *name;
    const char *functions;
    const char *others;
} StandardHeader;

static const StandardHeader HEADERS[] = {
    {"stdbool", "", "bool true false"},
    {"stddef", "offsetof", "NULL size_t ptrdiff_t"},
    {"stdio",
     "printf fprintf sprintf snprintf scanf sscanf puts fputs putchar getchar fgets fflush fopen fclose fread fwrite "
     "perror",
     "stdin stdout stderr FILE EOF"},
    {"stdlib",
     "malloc calloc realloc free qsort bsearch abs labs llabs exit abort rand srand atoi atol atoll atof strtol "
     "strtoll strtod alloca",
     "RAND_MAX EXIT_SUCCESS EXIT_FAILURE ssize_t uint"},
    {"string",
     "memset memcpy memmove memcmp memchr strlen strcmp strncmp strcpy strncpy strcat strncat strchr strrchr strstr "
     "strdup strndup strtok strspn strcspn bzero",
     ""},
    {"stdint", "",
     "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t INT16_MAX INT32_MAX "
     "INT32_MIN INT64_MAX INT64_MIN UINT32_MAX UINT64_MAX SIZE_MAX"},
    {"limits", "",
     "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN ULONG_MAX ULLONG_MAX SHRT_MAX SHRT_MIN CHAR_BIT"},
    {"math", "fmax fmin fmaxf fminf fmaxl fminl fabs sqrt pow floor ceil round log log2 log10 exp", "INFINITY M_PI"},
    {"ctype", "isalpha isdigit isalnum isspace isupper islower toupper tolower", ""},
    {"assert", "assert static_assert", ""},
    {"float", "", "DBL_MAX DBL_MIN FLT_MAX"},
    {"time", "time clock", ""},
    {"inttypes", "", "PRId64 PRIu64 SCNd64"},
    {"errno", "", "errno"},
    {"stdarg", "", "va_list"},
    {"uthash", "", "UT_hash_handle"},
};
enum { BOOL_HEADER = 0 };

/* Reading the C library's headers takes a third of a short compile. Where a source wants only these names of a
 * header, they are declared in its place, each just as the header would. */
static const struct {
    const char *names;
    const char *before; /* the name */
    const char *after;
} STAND_INS[] = {
    {"malloc", "void *", "(__SIZE_TYPE__);"},
    {"calloc", "void *", "(__SIZE_TYPE__, __SIZE_TYPE__);"},
    {"realloc", "void *", "(void *, __SIZE_TYPE__);"},
    {"free", "void ", "(void *);"},
    {"qsort", "void ", "(void *, __SIZE_TYPE__, __SIZE_TYPE__, int (*)(const void *, const void *));"},
    {"abs", "int ", "(int);"},
    {"labs", "long ", "(long);"},
    {"llabs", "long long ", "(long long);"},
    {"memset", "void *", "(void *, int, __SIZE_TYPE__);"},
    {"memcpy memmove", "void *", "(void *, const void *, __SIZE_TYPE__);"},
    {"memcmp", "int ", "(const void *, const void *, __SIZE_TYPE__);"},
    {"strlen", "__SIZE_TYPE__ ", "(const char *);"},
    {"strcmp", "int ", "(const char *, const char *);"},
    {"strcpy strcat", "char *", "(char *, const char *);"},
    {"printf", "int ", "(const char *, ...) __attribute__((format(printf, 1, 2)));"},
    {"puts", "int ", "(const char *);"},
    {"fmax fmin pow", "double ", "(double, double);"},
    {"fabs sqrt floor ceil round log log2 log10", "double ", "(double);"},
    {"INT_MAX", "#define ", " __INT_MAX__"},
    {"INT_MIN", "#define ", " (-__INT_MAX__ - 1)"},
    {"LONG_MAX", "#define ", " __LONG_MAX__"},
    {"LONG_MIN", "#define ", " (-__LONG_MAX__ - 1L)"},
    {"LLONG_MAX", "#define ", " __LONG_LONG_MAX__"},
    {"LLONG_MIN", "#define ", " (-__LONG_LONG_MAX__ - 1LL)"},
};

/* Newer compilers make errors of these. Naming a warning that a compiler lacks is harmless in a pragma. */
static const char *const OLD_WARNINGS[] = {"implicit-int",
                                           "implicit-function-declaration",
                                           "int-conversion",
                                           "incompatible-pointer-types",
                                           "incompatible-function-pointer-types",
                                           "return-type",
                                           "return-mismatch",
                                           "declaration-missing-parameter-type"};

/* What a source does with one header. Lists of names have a space before each. */
typedef struct {
    Buffer used;
    Buffer declared; /* by the source itself */
    bool is_included;
} HeaderUse;

static bool is_declared_here(const Scanner *scanner) {
    /* A macro may replace a header's, and `#define bool int` still relies on it for `true`. */
    if (token_is(scanner->previous, "define"))
        return !token_is(scanner->token, "bool");
    if (!scanner->token.at_file_scope)
        return false;
    bool follows_type = scanner->previous.kind == TOKEN_WORD && !scanner->previous.in_directive;
    if (token_is(scanner->next, "("))
        return follows_type || token_is(scanner->previous, "*");
    return token_is_among(scanner->next, "; = [") && (follows_type || token_is(scanner->previous, "}"));
}

static void add_name(Buffer *names, Token name) {
    if (!token_is_among(name, buffer_view(names).data))
        buffer_printf(names, " %.*s", (int)name.text.size, name.text.data);
}

static void note_word(const Scanner *scanner, const StandardHeader *header, HeaderUse *use) {
    Token word = scanner->token;
    bool is_function = token_is_among(word, header->functions);
    if (word.in_directive && token_is(scanner->previous, "<") && token_is(word, header->name))
        use->is_included = true;
    else if (!is_function && !token_is_among(word, header->others))
        return;
    else if (is_declared_here(scanner))
        add_name(&use->declared, word);
    else if (!is_function || token_is(scanner->next, "("))
        add_name(&use->used, word);
}

static bool append_stand_in(Token name, Buffer *out) {
    for (size_t i = 0; i < COUNT_OF(STAND_INS); i++) {
        if (token_is_among(name, STAND_INS[i].names)) {
            buffer_printf(out, "%s%.*s%s\n", STAND_INS[i].before, (int)name.text.size, name.text.data,
                          STAND_INS[i].after);
            return true;
        }
    }
    return false;
}

/* Gives whether the source uses more of the header than they cover. */
static bool append_stand_ins(const HeaderUse *use, Buffer *out) {
    bool needs_header = false;
    for (Scanner used = scan_start(buffer_view(&use->used)); scan_next(&used);)
        if (!token_is_among(used.token, buffer_view(&use->declared).data))
            needs_header |= !append_stand_in(used.token, out);
    return needs_header;
}

static void append_header(Bytes source, const StandardHeader *header, Buffer *out) {
    /* The first header settles which extensions all of them declare. */
    if (!strstr(buffer_view(out).data, "_GNU_SOURCE") && scan_find(source, "define", "_GNU_SOURCE"))
        buffer_puts(out, "#define _GNU_SOURCE\n");
    buffer_printf(out, "#if __has_include(<%1$s.h>)\n#include <%1$s.h>\n#endif\n", header->name);
}

static void append_headers(Bytes source, Prelude prelude, Buffer *out) {
    HeaderUse uses[COUNT_OF(HEADERS)] = {0};
    for (Scanner scanner = scan_start(source); scan_next(&scanner);)
        for (size_t i = 0; i < COUNT_OF(HEADERS) && scanner.token.kind == TOKEN_WORD; i++)
            note_word(&scanner, &HEADERS[i], &uses[i]);
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++) {
        HeaderUse *use = &uses[i];
        bool is_wanted = prelude != PRELUDE_NEEDED || (!use->is_included && append_stand_ins(use, out));
        bool clashes = i == BOOL_HEADER
                           ? prelude != PRELUDE_ALL_AND_BOOL && name_is_among("bool", buffer_view(&use->declared).data)
                           : prelude == PRELUDE_NEEDED && use->declared.size > 0;
        if (is_wanted && !clashes)
            append_header(source, &HEADERS[i], out);
        buffer_free(&use->used);
        buffer_free(&use->declared);
    }
}

const char *prelude_text(Bytes source, Prelude prelude, Arena *arena) {
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(OLD_WARNINGS); i++)
        buffer_printf(&text, "#pragma GCC diagnostic warning \"-W%s\"\n", OLD_WARNINGS[i]);
    /* A source that silences the warning of an undeclared function would hide that a header is missing. */
    if (prelude == PRELUDE_NEEDED && scan_find(source, "diagnostic", "ignored"))
        prelude = PRELUDE_ALL;
    if (prelude != PRELUDE_NONE)
        append_headers(source, prelude, &text);
    return buffer_finish(&text, arena).data;
}
