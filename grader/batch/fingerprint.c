#include "batch/fingerprint.h"

#include "problem/starter.h"
#include "toolchain/source/tokenize.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* About six lines of code. */
enum { TELLING_TOKENS = 60 };
/* A function's further names count as one, which keeps the work linear. */
enum { MOST_NAMES = 256 };

typedef struct {
    Digest digest;
    size_t tokens;
} Fingerprint;

static const char KEYWORDS[] =
    "auto bool break case char const continue default define do double else enum extern false "
    "float for goto if inline int long register return short signed sizeof static struct "
    "switch true typedef union unsigned void volatile while";

static bool is_name(Token token) {
    return token.kind == TOKEN_WORD && !isdigit((unsigned char)token.text.data[0]) && token.text.data[0] != '.' &&
           !token_is_among(token, KEYWORDS);
}

/* A name stands for its rank in order of first use, counted anew in each function. */
static Fingerprint fingerprint_text(Bytes text) {
    Bytes names[MOST_NAMES];
    size_t name_count = 0;
    size_t tokens = 0;
    int include_line = 0;
    Hasher hasher;
    hash_start(&hasher);
    for (Scanner scanner = scan_start(text); scan_next(&scanner);) {
        Token token = scanner.token;
        if (token.in_directive && token_is(token, "#") && token_is(scanner.next, "include"))
            include_line = token.line;
        if (token.in_directive && token.line == include_line)
            continue;
        tokens++;
        if (!is_name(token)) {
            hash_bytes(&hasher, token.text);
            name_count = token_is(token, "}") && scanner.next.at_file_scope ? 0 : name_count;
            continue;
        }
        size_t rank = 0;
        while (rank < name_count && !bytes_equal(names[rank], token.text))
            rank++;
        if (rank == name_count && name_count < MOST_NAMES)
            names[name_count++] = token.text;
        hash_number(&hasher, (int64_t)rank);
    }
    return (Fingerprint){hash_finish(&hasher), tokens};
}

static int compare_digests(const void *left, const void *right) {
    return strcmp(((const Digest *)left)->hex, ((const Digest *)right)->hex);
}

static Fingerprint fingerprint_source(const Source *source) {
    SCOPED_ARENA scratch = {0};
    Digest *digests = ARENA_NEW(&scratch, Digest, source_file_count(source));
    size_t tokens = 0;
    for (size_t i = 0; i < source_file_count(source); i++) {
        if (source_file(source, i)->is_fixed)
            continue;
        Fingerprint file = fingerprint_text(source_file(source, i)->text);
        digests[i] = file.digest;
        tokens += file.tokens;
    }
    qsort(digests, source_file_count(source), sizeof *digests, compare_digests);
    return (Fingerprint){hash_of((Bytes){(const char *)digests, source_file_count(source) * sizeof *digests}), tokens};
}

static size_t add_starter(Starters *starters, Bytes text, Arena *arena) {
    Fingerprint file = fingerprint_text(text);
    *ARENA_PUSH(arena, starters->digests, starters->count) = file.digest;
    return file.tokens;
}

Starters starters_of(const Problem *problem, const Source *files, size_t count, Arena *arena) {
    Starters starters = {0};
    add_starter(&starters, bytes_of(""), arena);
    starters.stdin_tokens = add_starter(&starters, bytes_of(problem_starter(problem, STYLE_STDIN, arena)), arena);
    starters.function_tokens = add_starter(&starters, bytes_of(problem_starter(problem, STYLE_DETECT, arena)), arena);
    size_t tokens = 0;
    for (size_t i = 0; i < count; i++)
        tokens += add_starter(&starters, files[i].text, arena);
    if (count > 0)
        starters.stdin_tokens = starters.function_tokens = tokens;
    return starters;
}

bool is_starter(const Starters *starters, const Source *file) {
    Digest digest = fingerprint_text(file->text).digest;
    for (size_t i = 0; i < starters->count; i++)
        if (strcmp(starters->digests[i].hex, digest.hex) == 0)
            return true;
    return false;
}

const char *fingerprint_for_copies(const Starters *starters, const Source *source, Style style, Arena *arena) {
    Fingerprint whole = fingerprint_source(source);
    size_t given = style == STYLE_STDIN ? starters->stdin_tokens : starters->function_tokens;
    return whole.tokens >= given + TELLING_TOKENS ? arena_strdup(arena, whole.digest.hex) : NULL;
}
