/* The default validator's flags, an answer file and a program's output, with a | between each two. */
#include "targets.h"

#include "problem/tokens.h"

const char *fuzz_tokens(Bytes data, Arena *arena) {
    TokenRules rules = DEFAULT_TOKEN_RULES, loosest = rules, strictest = rules;
    Error error = {0};
    if (!token_rules_parse(fuzz_take(&data, '|', arena).data, &rules, &error))
        return fuzz_is_refusal(&error) ? NULL : "flags were refused without a reason";
    Bytes expected = fuzz_take(&data, '|', arena);
    const char *difference = tokens_differ(&rules, expected, data, arena);
    if (difference && !fuzz_is_utf8(difference))
        return "a difference is not told in UTF-8";
    strictest.case_sensitive = strictest.space_change_sensitive = true;
    if (bytes_equal(expected, data) != !tokens_differ(&strictest, expected, data, arena))
        return "the strictest flags do not compare byte for byte";
    loosest.absolute_tolerance = rules.absolute_tolerance;
    loosest.relative_tolerance = rules.relative_tolerance;
    return !difference && tokens_differ(&loosest, expected, data, arena) ? "a stricter flag accepts more" : NULL;
}
