/* Growth classes as people spell them. */
#pragma once

#include "value/type.h"

/* Reads "n^2", "O(N*N)", "n²", "quadratic time", "n(n+1)/2" and the like, and gives the class as Growth spells it,
 * or in the same manner if it is none of those. NULL if the text is no growth class.
 * `size_name` is another name for n, or NULL. */
const char *big_o_parse(const char *text, const char *size_name, Arena *arena);
/* Rewrites a claim about further quantities, such as "O(n*k)" or "n * max(nums)", in terms of n. Each is taken to grow
 * as n does, unless the problem's bounds keep it small. NULL if the text has none. */
const char *big_o_in_terms_of_n(const char *text, const Signature *signature, Arena *arena);
