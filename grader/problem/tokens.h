/* Comparing a program's output with an answer file, as Kattis's default output validator does. */
#pragma once

#include "problem/problem.h"

#define DEFAULT_TOKEN_RULES ((TokenRules){.absolute_tolerance = -1, .relative_tolerance = -1})

/* Applies flags such as "case_sensitive float_tolerance 1e-6" to `rules`. Fails with an input error. */
bool token_rules_parse(const char *flags, TokenRules *rules, Error *error);
/* Where the first difference starts in each; false if `got` matches. */
bool tokens_locate_difference(const TokenRules *rules, Bytes expected, Bytes got, size_t *in_expected, size_t *in_got);
/* NULL if `got` matches; else the first difference, in printable words. */
const char *tokens_differ(const TokenRules *rules, Bytes expected, Bytes got, Arena *arena);
