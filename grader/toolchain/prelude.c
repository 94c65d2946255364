#include "toolchain/prelude.h"

#include "base/buffer.h"
#include "toolchain/scan.h"

#include <string.h>

/* The names are the common ones only: a source that uses another gets PRELUDE_ALL on the second try. */
typedef struct {
    const char *name;
    const char *functions;
    const char *others;
} Header;

static const Header HEADERS[] = {
    {"stdbool", "", "bool true false"},
    {"stddef", "offsetof", "NULL size_t ptrdiff_t"},
    {"stdio", "printf fprintf sprintf snprintf scanf sscanf puts fputs putchar getchar fgets fflush",
     "stdin stdout stderr FILE EOF"},
    {"stdlib", "malloc calloc realloc free qsort bsearch abs labs llabs exit abort rand srand atoi strtol alloca", ""},
    {"string", "memset memcpy memmove memcmp memchr strlen strcmp strncmp strcpy strncpy strcat strchr strstr strdup",
     ""},
    {"stdint", "", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT32_MAX INT64_MAX INT64_MIN"},
    {"limits", "", "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN ULLONG_MAX CHAR_BIT"},
    {"math", "fmax fmin fmaxl fminl fabs sqrt pow floor ceil round log log2 log10", "INFINITY"},
    {"ctype", "isalpha isdigit isalnum isspace isupper islower toupper tolower", ""},
    {"assert", "assert static_assert", ""},
    {"float", "", "DBL_MAX DBL_MIN FLT_MAX"},
    {"time", "time clock", ""},
    {"inttypes", "", ""},
    {"errno", "", ""},
    {"stdarg", "", ""},
    {"uthash", "", "UT_hash_handle"},
};
enum { BOOL_HEADER = 0 };

/* Newer compilers make errors of these. Naming a warning that a compiler lacks is harmless in a pragma. */
static const char *const OLD_WARNINGS[] = {"implicit-int",
                                           "implicit-function-declaration",
                                           "int-conversion",
                                           "incompatible-pointer-types",
                                           "incompatible-function-pointer-types",
                                           "return-type",
                                           "return-mismatch",
                                           "declaration-missing-parameter-type"};

typedef struct {
    bool is_used;
    bool is_included;
    bool clashes; /* the source declares one of its names itself */
} Need;

static bool is_declared_here(const Scanner *scanner) {
    if (token_is(scanner->previous, "define"))
        return true;
    if (!scanner->token.at_file_scope)
        return false;
    bool follows_type = scanner->previous.kind == TOKEN_WORD && !scanner->previous.in_directive;
    if (token_is(scanner->next, "("))
        return follows_type || token_is(scanner->previous, "*");
    return token_is(scanner->next, ";") && (follows_type || token_is(scanner->previous, "}"));
}

static void note_word(const Scanner *scanner, const Header *header, Need *need) {
    Token word = scanner->token;
    if (word.in_directive && token_is(scanner->previous, "<") && token_is(word, header->name))
        need->is_included = true;
    else if (token_is_among(word, header->others) ||
             (token_is(scanner->next, "(") && token_is_among(word, header->functions)))
        *(is_declared_here(scanner) ? &need->clashes : &need->is_used) = true;
}

static void append_headers(Bytes source, Prelude prelude, Buffer *out) {
    Need needs[COUNT_OF(HEADERS)] = {0};
    bool has_own_bool = false;
    for (Scanner scanner = scan_start(source); scan_next(&scanner);) {
        for (size_t i = 0; i < COUNT_OF(HEADERS) && scanner.token.kind == TOKEN_WORD; i++)
            note_word(&scanner, &HEADERS[i], &needs[i]);
        has_own_bool |= token_is(scanner.token, "bool") && is_declared_here(&scanner);
    }
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++) {
        bool is_needed = needs[i].is_used && !needs[i].is_included && !needs[i].clashes;
        if (prelude == PRELUDE_NEEDED ? !is_needed : i == BOOL_HEADER && has_own_bool)
            continue;
        /* The first header settles which extensions all of them declare. */
        if (i != BOOL_HEADER && !strstr(buffer_view(out).data, "_GNU_SOURCE") &&
            scan_find(source, "define", "_GNU_SOURCE"))
            buffer_puts(out, "#define _GNU_SOURCE\n");
        buffer_printf(out, "#if __has_include(<%1$s.h>)\n#include <%1$s.h>\n#endif\n", HEADERS[i].name);
    }
}

const char *prelude_text(Bytes source, Prelude prelude, Arena *arena) {
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(OLD_WARNINGS); i++)
        buffer_printf(&text, "#pragma GCC diagnostic warning \"-W%s\"\n", OLD_WARNINGS[i]);
    if (prelude != PRELUDE_NONE)
        append_headers(source, prelude, &text);
    return buffer_finish(&text, arena).data;
}
