#include "toolchain/source/storage.h"

#include "toolchain/source/tokenize.h"

enum { MOST_NAMES = 16 };

/* By the first place where the name appears: `name[`, outside parentheses, declares an array. */
static Storage storage_of(Bytes text, Bytes name) {
    bool is_static = false;
    for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
        Token token = scanner.token;
        if (bytes_equal(token.text, name))
            return token.parentheses > 0 || token.in_directive || !token_is(scanner.next, "[") ? STORAGE_UNKNOWN
                   : is_static || token.at_file_scope                                          ? STORAGE_STATIC
                                                                                               : STORAGE_STACK;
        is_static = token_is(token, "static") || (is_static && !token_is_among(token, "; {"));
    }
    return STORAGE_UNKNOWN;
}

Storage storage_on_line(Bytes text, int line) {
    Storage found = STORAGE_UNKNOWN;
    int names = 0;
    for (Scanner scanner = scan_start(text); scan_next(&scanner) && scanner.token.line <= line;) {
        if (scanner.token.line < line || scanner.token.kind != TOKEN_WORD || !token_is(scanner.next, "["))
            continue;
        /* A member lives wherever its struct does. */
        if (token_is_among(scanner.previous, ". ->") || ++names > MOST_NAMES)
            return STORAGE_UNKNOWN;
        Storage storage = storage_of(text, scanner.token.text);
        if (storage != STORAGE_UNKNOWN && found != STORAGE_UNKNOWN && storage != found)
            return STORAGE_UNKNOWN;
        found = storage == STORAGE_UNKNOWN ? found : storage;
    }
    return found;
}
