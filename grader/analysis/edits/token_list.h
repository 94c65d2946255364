/* The tokens of a file outside its directives, by index. An index before the first or past the last is no token. */
#pragma once

#include "toolchain/source/tokenize.h"

typedef struct {
    Token *tokens;    /* followed by a TOKEN_END; a number such as 1e-9 or .5 is one */
    size_t *partners; /* of a bracket, the one that matches it; of any other token, itself */
    size_t count;
} TokenList;

TokenList token_list_read(Bytes text, Arena *arena);
/* `words` has a space between each two. */
bool is_at(const TokenList *list, size_t index, const char *words);
bool is_name(const TokenList *list, size_t index);
bool is_number(const TokenList *list, size_t index);
/* The text from token `first` up to token `end`, which is left out. */
Bytes token_span(const TokenList *list, size_t first, size_t end);
/* The token after this one, or after the brackets that it opens. */
size_t token_skip(const TokenList *list, size_t index);
/* The first of `words` from `first` on that is in no further brackets; else `end`. */
size_t token_find(const TokenList *list, size_t first, size_t end, const char *words);
