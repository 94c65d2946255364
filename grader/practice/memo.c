#include "practice/memo.h"

#include <ctype.h>
#include <string.h>

/* Searches take quadratic time, and an interview's solution is far shorter than this. */
enum { MAX_TOKENS = 8000 };

static const char *const MEMO_NAMES[] = {"memo", "dp", "cache", "seen", "known", "visited", "table", "state"};

typedef struct {
    Bytes *items;
    size_t count;
} Tokens;

/* Tokens from `start` up to `end`. */
typedef struct {
    const Tokens *tokens;
    size_t start;
    size_t end;
} Span;

static bool is_word_byte(char byte) { return isalnum((unsigned char)byte) || byte == '_'; }

/* The end of the comment, string or directive that starts at `text`; `text` itself if none does. */
static const char *skip_ignored(const char *text) {
    if (text[0] == '/' && text[1] == '*') {
        const char *end = strstr(text + 2, "*/");
        return end ? end + 2 : strchr(text, '\0');
    }
    if (text[0] == '#' || (text[0] == '/' && text[1] == '/'))
        return strchrnul(text, '\n');
    if (text[0] != '"' && text[0] != '\'')
        return text + (isspace((unsigned char)text[0]) != 0);
    const char *end = text + 1;
    while (*end && *end != text[0])
        end += end[0] == '\\' && end[1] ? 2 : 1;
    return *end ? end + 1 : end;
}

static Tokens tokenise(const char *text, Arena *arena) {
    Tokens tokens = {0};
    while (*text && tokens.count < MAX_TOKENS) {
        const char *end = skip_ignored(text);
        if (end == text) {
            while (is_word_byte(*end))
                end++;
            if (end == text)
                end += strchr("=!<>+-|&", text[0]) && text[1] == '=' ? 2 : 1;
            *ARENA_PUSH(arena, tokens.items, tokens.count) = (Bytes){text, (size_t)(end - text)};
        }
        text = end;
    }
    return tokens;
}

static bool is(const Tokens *tokens, size_t at, const char *text) {
    return at < tokens->count && bytes_equal(tokens->items[at], bytes_of(text));
}

/* Just past the bracket that closes the one at `at`. */
static size_t past_group(const Tokens *tokens, size_t at) {
    int depth = 0;
    do {
        char sign = tokens->items[at++].data[0];
        depth += (strchr("([{", sign) != NULL) - (strchr(")]}", sign) != NULL);
    } while (depth > 0 && at < tokens->count);
    return at;
}

static bool is_indexed(const Tokens *tokens, size_t at) {
    return is_word_byte(tokens->items[at].data[0]) && is(tokens, at + 1, "[");
}

static size_t past_indices(const Tokens *tokens, size_t at) {
    for (at++; is(tokens, at, "[");)
        at = past_group(tokens, at);
    return at;
}

/* Taking an entry's address counts, since it may be stored to that way. */
static bool is_store(const Tokens *tokens, size_t at) {
    size_t after = past_indices(tokens, at);
    return is(tokens, after, "=") || is(tokens, after, "|=") || is(tokens, after, "+=") ||
           (is(tokens, after, "+") && is(tokens, after + 1, "+")) ||
           (is(tokens, at - 1, "&") && !is(tokens, at - 2, "&"));
}

static bool has_access(Span span, Bytes array, bool store) {
    for (size_t at = span.start; at < span.end; at++)
        if (bytes_equal(span.tokens->items[at], array) && is_indexed(span.tokens, at) &&
            is_store(span.tokens, at) == store)
            return true;
    return false;
}

static bool is_named_like_a_memo(const char *name) {
    for (size_t i = 0; i < COUNT_OF(MEMO_NAMES); i++)
        if (strcasestr(name, MEMO_NAMES[i]))
            return true;
    return false;
}

/* An input is never filled in by the program itself; a memo is, with its mark for "not known yet". */
static bool is_set_up(const Tokens *tokens, Bytes array) {
    for (size_t at = 2; at < tokens->count; at++)
        if (bytes_equal(tokens->items[at], array) &&
            (is(tokens, at - 2, "memset") || (is(tokens, at + 1, "=") && is(tokens, at + 2, "calloc"))))
            return true;
    return false;
}

static void inspect_body(Span body, size_t first_call, Arena *arena, MemoUse *use) {
    const Tokens *tokens = body.tokens;
    Span before_call = {tokens, body.start, first_call};
    for (size_t at = body.start; at < body.end; at++) {
        if (!is_indexed(tokens, at))
            continue;
        Bytes array = tokens->items[at];
        const char *name = arena_copy(arena, array.data, array.size);
        if (!is_named_like_a_memo(name) && !is_set_up(tokens, array))
            continue;
        if (!has_access(body, array, true))
            use->never_written = name;
        else if (!has_access(before_call, array, false) && is(tokens, past_indices(tokens, at), "="))
            use->never_read = name;
    }
}

static size_t find_call(Span body, Bytes function) {
    size_t at = body.start;
    while (at < body.end && !(bytes_equal(body.tokens->items[at], function) && is(body.tokens, at + 1, "(")))
        at++;
    return at;
}

MemoUse memo_find_use(Bytes source, Arena *arena) {
    MemoUse use = {0};
    Tokens tokens = tokenise(arena_copy(arena, source.data, source.size), arena);
    for (size_t at = 0; at < tokens.count; at++) {
        if (!is(&tokens, at + 1, "("))
            continue;
        size_t brace = past_group(&tokens, at + 1);
        if (!is(&tokens, brace, "{"))
            continue;
        Span body = {&tokens, brace, past_group(&tokens, brace)};
        size_t first_call = find_call(body, tokens.items[at]);
        if (first_call < body.end) {
            use.recursive = true;
            inspect_body(body, first_call, arena, &use);
        }
        at = body.end - 1;
    }
    return use;
}
