/* C source as tokens, without the preprocessor. What is learnt this way is a hint that saves a compile or improves
 * a message; the compiler has the last word. Any bytes can be scanned. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

typedef enum {
    TOKEN_END,
    TOKEN_WORD, /* a name, a keyword or a number */
    TOKEN_QUOTED,
    TOKEN_SYMBOL, /* a punctuator such as `<<=`, or any other character */
} TokenKind;

typedef struct {
    TokenKind kind;
    Bytes text;
    int line;
    int braces; /* how many are open around it, not counting those in directives */
    int parentheses;
    bool in_directive;
    bool at_file_scope; /* outside directives, braces and parentheses */
} Token;

/* Start with `Scanner scanner = scan_start(text);`. A copy scans on by itself. */
typedef struct {
    Token previous;
    Token token;
    Token next;
    Bytes rest;
    int line;
    int braces;
    int parentheses;
    bool in_directive;
} Scanner;

Scanner scan_start(Bytes text);
/* Moves on by a token; false at the end. */
bool scan_next(Scanner *scanner);
/* Moves on to the name in the next function definition; false if there is none. */
bool scan_next_definition(Scanner *scanner);

bool token_is(Token token, const char *text);
/* `words` has a space between each two. */
bool token_is_among(Token token, const char *words);
/* The value of an integer literal, or of what a floating one has before its point; else -1. */
int64_t token_number(Token token);
bool name_is_among(const char *name, const char *words);
/* The line on which `first` is first followed by `second`, which may be NULL for anything; or 0. */
int scan_find(Bytes text, const char *first, const char *second);
