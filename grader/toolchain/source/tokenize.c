#include "toolchain/source/tokenize.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool rest_starts(const Scanner *scanner, const char *prefix) {
    size_t size = strlen(prefix);
    return scanner->rest.size >= size && memcmp(scanner->rest.data, prefix, size) == 0;
}

static void skip(Scanner *scanner, size_t size) {
    for (; size > 0 && scanner->rest.size > 0; size--, scanner->rest.size--)
        scanner->line += *scanner->rest.data++ == '\n';
}

/* Up to `end` or the end of the line, whichever comes first without a backslash. */
static void skip_within_line(Scanner *scanner, char end) {
    while (scanner->rest.size > 0 && *scanner->rest.data != end && *scanner->rest.data != '\n')
        skip(scanner, *scanner->rest.data == '\\' ? 2 : 1);
}

static void skip_blanks(Scanner *scanner) {
    while (scanner->rest.size > 0) {
        char first = *scanner->rest.data;
        if (first == ' ' || (first >= '\t' && first <= '\r')) {
            scanner->in_directive &= first != '\n';
            skip(scanner, 1);
        } else if (first == '\\' && rest_starts(scanner, "\\\n")) {
            skip(scanner, 2);
        } else if (first == '/' && rest_starts(scanner, "//")) {
            skip_within_line(scanner, '\n');
        } else if (first == '/' && rest_starts(scanner, "/*")) {
            const char *end = memmem(scanner->rest.data + 2, scanner->rest.size - 2, "*/", 2);
            skip(scanner, end ? (size_t)(end + 2 - scanner->rest.data) : scanner->rest.size);
        } else {
            return;
        }
    }
}

static bool is_word_byte(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') || byte == '_';
}

static size_t symbol_size(Bytes rest) {
    static const char PUNCTUATORS[] = "<<= >>= -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^=";
    for (size_t size = 3; size > 1; size--)
        if (size <= rest.size && token_is_among((Token){.text = {rest.data, size}}, PUNCTUATORS))
            return size;
    uint32_t code_point;
    size_t size = text_next_character(rest, &code_point);
    return size > 0 ? size : 1;
}

static TokenKind skip_token(Scanner *scanner) {
    if (scanner->rest.size == 0)
        return TOKEN_END;
    char first = *scanner->rest.data;
    if (is_word_byte(first)) {
        while (scanner->rest.size > 0 &&
               (is_word_byte(*scanner->rest.data) || (first <= '9' && *scanner->rest.data == '.')))
            skip(scanner, 1);
        return TOKEN_WORD;
    }
    if (first == '"' || first == '\'') {
        skip(scanner, 1);
        skip_within_line(scanner, first);
        skip(scanner, scanner->rest.size > 0 && *scanner->rest.data == first);
        return TOKEN_QUOTED;
    }
    skip(scanner, symbol_size(scanner->rest));
    return TOKEN_SYMBOL;
}

static Token read_token(Scanner *scanner) {
    skip_blanks(scanner);
    Token token = {.text.data = scanner->rest.data, .line = scanner->line};
    token.kind = skip_token(scanner);
    token.text.size = (size_t)(scanner->rest.data - token.text.data);
    const char *symbol = token.kind == TOKEN_SYMBOL ? token.text.data : "";
    scanner->in_directive |= *symbol == '#';
    token.in_directive = scanner->in_directive;
    if (token.in_directive)
        return token;
    token.braces = scanner->braces -= *symbol == '}' && scanner->braces > 0;
    token.parentheses = scanner->parentheses -= *symbol == ')' && scanner->parentheses > 0;
    token.at_file_scope = token.braces + token.parentheses == 0;
    scanner->braces += *symbol == '{';
    scanner->parentheses += *symbol == '(';
    return token;
}

Scanner scan_start(Bytes text) {
    Scanner scanner = {.rest = text.data ? text : bytes_of(""), .line = 1};
    scanner.next = read_token(&scanner);
    return scanner;
}

bool scan_next(Scanner *scanner) {
    scanner->previous = scanner->token;
    scanner->token = scanner->next;
    scanner->next = read_token(scanner);
    return scanner->token.kind != TOKEN_END;
}

/* From a name before "(": whether a body follows the parameters. */
static bool starts_definition(Scanner ahead) {
    scan_next(&ahead);
    while (scan_next(&ahead) && !ahead.token.at_file_scope)
        continue;
    return token_is(ahead.next, "{");
}

bool scan_next_definition(Scanner *scanner) {
    while (scan_next(scanner))
        if (scanner->token.kind == TOKEN_WORD && scanner->token.at_file_scope && token_is(scanner->next, "(") &&
            starts_definition(*scanner))
            return true;
    return false;
}

bool token_is(Token token, const char *text) {
    return token.text.size > 0 && *token.text.data == *text && bytes_equal(token.text, bytes_of(text));
}

bool token_is_among(Token token, const char *words) {
    if (token.text.size == 0)
        return false;
    for (const char *at = words; *at && (at = strchr(at, *token.text.data)) && *at; at += strcspn(at + 1, " ") + 1)
        if ((at == words || at[-1] == ' ') && bytes_equal(token.text, (Bytes){at, strcspn(at, " ")}))
            return true;
    return false;
}

int64_t token_number(Token token) {
    char digits[32] = "";
    if (token.text.size == 0 || token.text.size >= sizeof digits || !isdigit((unsigned char)*token.text.data))
        return -1;
    memcpy(digits, token.text.data, token.text.size);
    return strtoll(digits, NULL, 0);
}

bool name_is_among(const char *name, const char *words) {
    return token_is_among((Token){.text = bytes_of(name)}, words);
}

int scan_find(Bytes text, const char *first, const char *second) {
    if (text.size == 0 || !memmem(text.data, text.size, first, strlen(first)))
        return 0;
    for (Scanner scanner = scan_start(text); scan_next(&scanner);)
        if (token_is(scanner.token, first) && (!second || token_is(scanner.next, second)))
            return scanner.token.line;
    return 0;
}
