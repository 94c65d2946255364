/* Growth classes as people spell them. */
#pragma once

#include "base/arena.h"

/* Reads "n^2", "O(N*N)", "n²", "quadratic time", "n(n+1)/2" and the like, and gives the class as Growth spells it,
 * or in the same manner if it is none of those. NULL if the text is no growth class.
 * `size_name` is another name for n, or NULL. */
const char *big_o_parse(const char *text, const char *size_name, Arena *arena);
