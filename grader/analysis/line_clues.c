#include "analysis/line_clues.h"

#include "base/buffer.h"
#include "base/text.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

enum { MOST_NAMED = 4, NAME_BYTES = 60 };

bool line_allocates_pointer_size(Bytes line) {
    Bytes assigned = {0};
    bool declares_pointer = false; /* with one star */
    line = text_trim(line);
    Scanner scanner = scan_start(line);
    for (int stars = 0; scan_next(&scanner) && !token_is(scanner.token, "malloc");) {
        stars = token_is_among(scanner.token, "; , {") ? 0 : stars + token_is(scanner.token, "*");
        if (token_is(scanner.next, "=") && !token_is_among(scanner.previous, ". ->")) {
            assigned = scanner.token.text;
            declares_pointer = stars == 1 && token_is(scanner.previous, "*") && *line.data != '*';
        }
    }
    if (!token_is(scanner.next, "(") || !scan_next(&scanner) || !token_is(scanner.next, "sizeof"))
        return false;
    int outside = scanner.token.parentheses, stars = 0, tokens = 0;
    Token last = {0};
    for (scan_next(&scanner); scan_next(&scanner) && scanner.token.parentheses > outside;) {
        if (token_is_among(scanner.token, "( )"))
            continue;
        last = scanner.token;
        stars += token_is(last, "*");
        tokens++;
    }
    return tokens == 1 ? bytes_equal(last.text, assigned) : declares_pointer && stars == 1 && token_is(last, "*");
}

const Diagnosis *line_clue_pointer_sized_block(const Source *source, Arena *arena) {
    for (size_t file = 0; file < source_file_count(source); file++) {
        Bytes text = source_file(source, file)->text;
        int line = 0;
        for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
            if (!token_is(scanner.token, "malloc") || scanner.token.line == line)
                continue;
            line = scanner.token.line;
            if (line_allocates_pointer_size(text_line_around(text, scanner.token.text.data)))
                return diagnosis_new("heap-buffer-overflow", "This block is too small. " POINTER_SIZED_BLOCK, source,
                                     (SourcePlace){file, line}, arena);
        }
    }
    return NULL;
}

const char *line_name_followed_pointers(Bytes line, Arena *arena) {
    Bytes names[MOST_NAMED];
    size_t count = 0;
    const char *start = NULL; /* of the chain of names and members at hand */
    for (Scanner scanner = scan_start(line); scan_next(&scanner);) {
        Token token = scanner.token;
        if (!token_is_among(token, ". ->") && !token_is_among(scanner.previous, ". ->"))
            start = token.kind == TOKEN_WORD ? token.text.data : NULL;
        if (!token_is(token, "->"))
            continue;
        /* A list that left one out could mislead. */
        if (!start)
            return "";
        Bytes name = text_trim((Bytes){start, (size_t)(token.text.data - start)});
        size_t known = 0;
        while (known < count && !bytes_equal(names[known], name))
            known++;
        if (known == MOST_NAMED)
            return "";
        names[known] = name;
        count += known == count;
    }
    Buffer text = {0};
    for (size_t i = 0; i < count; i++)
        buffer_printf(&text, "%s`%s`%s",
                      i == 0           ? " Here "
                      : i + 1 == count ? " or "
                                       : ", ",
                      text_printable(names[i], NAME_BYTES, arena),
                      i + 1 == count ? " is NULL: test for that first." : "");
    return buffer_finish(&text, arena).data;
}
