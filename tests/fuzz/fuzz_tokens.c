/* The default validator's flags, an answer file and a program's output, with a | between each two. */
#include "targets.h"

#include "base/text.h"
#include "problem/tokens.h"

static Bytes ascii_part(Bytes text, Arena *arena) {
    char *kept = arena_copy(arena, text.data, text.size);
    size_t size = 0;
    for (size_t i = 0; i < text.size; i++)
        if ((unsigned char)text.data[i] < 0x80)
            kept[size++] = text.data[i];
    return (Bytes){kept, size};
}

/* An answer file in Windows-1252 also matches its text in UTF-8. */
static bool may_match(Bytes expected, Bytes got, Arena *arena) {
    return text_valid_prefix(expected) == expected.size
               ? bytes_equal(expected, got)
               : bytes_equal(ascii_part(expected, arena), ascii_part(got, arena));
}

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
    if (tokens_differ(&strictest, expected, data, arena) ? bytes_equal(expected, data)
                                                         : !may_match(expected, data, arena))
        return "the strictest flags do not compare byte for byte";
    loosest.absolute_tolerance = rules.absolute_tolerance;
    loosest.relative_tolerance = rules.relative_tolerance;
    return !difference && tokens_differ(&loosest, expected, data, arena) ? "a stricter flag accepts more" : NULL;
}
