/* A balanced string is empty, or a pair around a balanced string followed by another. Tries every partner for the
 * first bracket. */
#include <stdbool.h>
#include <string.h>

static bool is_pair(char open, char close) {
    return (open == '(' && close == ')') || (open == '[' && close == ']') || (open == '{' && close == '}');
}

static bool is_balanced(const char *s, size_t length) {
    for (size_t close = 1; close < length; close++)
        if (is_pair(s[0], s[close]) && is_balanced(s + 1, close - 1) && is_balanced(s + close + 1, length - close - 1))
            return true;
    return length == 0;
}

bool isValid(char *s) { return is_balanced(s, strlen(s)); }
