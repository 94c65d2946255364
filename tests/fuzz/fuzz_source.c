/* A submitted file: decoded, scanned, and searched for mistakes as if the compiler had refused it. */
#include "targets.h"

#include "base/text.h"
#include "toolchain/build/build_errors.h"
#include "toolchain/messages.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

static const char *check_tokens(Bytes text) {
    const char *end = text.data;
    int line = 1;
    for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
        Token token = scanner.token;
        if (token.text.size == 0 || token.text.data < end || token.line < line ||
            token.text.size > (size_t)(text.data + text.size - token.text.data))
            return "a token is empty, out of order, or outside the source";
        end = token.text.data + token.text.size;
        line = token.line;
    }
    for (Scanner scanner = scan_start(text); scan_next_definition(&scanner);)
        if (scanner.token.kind != TOKEN_WORD)
            return "a function's name is no word";
    return NULL;
}

const char *fuzz_source(Bytes data, Arena *arena) {
    Source source = source_from_bytes("sample.c", data, arena);
    if (source.refusal)
        return NULL;
    Bytes text = source.text;
    if (text_valid_prefix(text) < text.size || memchr(text.data, '\r', text.size) || strlen(text.data) != text.size)
        return "a decoded source is not UTF-8 with LF line ends";
    /* A compiler repeats the source's text in its messages, so they can hold anything too. */
    Build build = {0};
    messages_count_errors(bytes_copy(arena, data));
    messages_present(bytes_copy(arena, data), &source, arena, &build);
    if (!fuzz_is_utf8(build.output) || strchr(build.output, '\x1b') ||
        !fuzz_is_utf8(explain_compile_error(&source, &build, arena)))
        return "a message is not printable text";
    return check_tokens(text);
}
