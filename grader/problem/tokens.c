#include "problem/tokens.h"

#include "base/spelling.h"
#include "base/spool.h"
#include "base/text.h"
#include "value/scalar.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { CASE_SENSITIVE, SPACE_SENSITIVE, ABSOLUTE_TOLERANCE, RELATIVE_TOLERANCE, BOTH_TOLERANCES, FLAG_COUNT };

static const char *const FLAGS[FLAG_COUNT + 1] = {
    "case_sensitive",           "space_change_sensitive", "float_absolute_tolerance",
    "float_relative_tolerance", "float_tolerance",
};

static bool read_tolerance(int flag, Bytes word, TokenRules *stated, Error *error) {
    double tolerance;
    if (!real_read(word, &tolerance) || tolerance < 0)
        return fail_input(error, "%s must be followed by a number that is not negative, such as 1e-6", FLAGS[flag]);
    bool sets_absolute = flag != RELATIVE_TOLERANCE, sets_relative = flag != ABSOLUTE_TOLERANCE;
    if ((sets_absolute && stated->absolute_tolerance >= 0) || (sets_relative && stated->relative_tolerance >= 0))
        return fail_input(error, "%s sets a tolerance that is already set; keep one", FLAGS[flag]);
    if (sets_absolute)
        stated->absolute_tolerance = tolerance;
    if (sets_relative)
        stated->relative_tolerance = tolerance;
    return true;
}

bool token_rules_parse(const char *flags, TokenRules *rules, Error *error) {
    SCOPED_ARENA scratch = {0};
    TokenRules stated = DEFAULT_TOKEN_RULES;
    Bytes rest = bytes_of(flags);
    for (Bytes word = word_take(&rest); word.size > 0; word = word_take(&rest)) {
        int flag = 0;
        while (flag < FLAG_COUNT && !bytes_equal(word, bytes_of(FLAGS[flag])))
            flag++;
        if (flag == FLAG_COUNT)
            return fail_unknown(error, "no validator flag", bytes_copy(&scratch, word).data, FLAGS, choice_count(FLAGS),
                                NULL);
        if (flag == CASE_SENSITIVE)
            rules->case_sensitive = true;
        else if (flag == SPACE_SENSITIVE)
            rules->space_change_sensitive = true;
        else if (!read_tolerance(flag, word_take(&rest), &stated, error))
            return false;
    }
    if (stated.absolute_tolerance >= 0)
        rules->absolute_tolerance = stated.absolute_tolerance;
    if (stated.relative_tolerance >= 0)
        rules->relative_tolerance = stated.relative_tolerance;
    return true;
}

static char folded(char letter) { return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter; }

static bool equal_but_for_case(Bytes left, Bytes right) {
    if (left.size != right.size)
        return false;
    for (size_t i = 0; i < left.size; i++)
        if (folded(left.data[i]) != folded(right.data[i]))
            return false;
    return true;
}

/* The bound is included, but in binary 1.1 - 1.0 is a hair over 0.1: allow for the rounding of the decimals. */
static bool is_within(double wanted, double printed, double tolerance) {
    double rounding = fmin(tolerance * 1e-6, 2 * DBL_EPSILON * fmax(fabs(wanted), fabs(printed)));
    return fabs(printed - wanted) <= tolerance + rounding;
}

static bool is_utf8(Bytes text) { return text_valid_prefix(text) == text.size; }

/* NULL if the tokens match; else a remark to follow them, which may be empty. */
static const char *compare_tokens(const TokenRules *rules, Bytes expected, Bytes got) {
    if (bytes_equal(expected, got))
        return NULL;
    double wanted, printed;
    if ((rules->absolute_tolerance >= 0 || rules->relative_tolerance >= 0) && real_read(expected, &wanted)) {
        if (!real_read(got, &printed))
            return ", which is not a decimal number";
        bool is_close =
            is_within(wanted, printed, rules->absolute_tolerance) ||
            (rules->relative_tolerance >= 0 && is_within(wanted, printed, rules->relative_tolerance * fabs(wanted)));
        return is_close ? NULL : ", which is outside the tolerance";
    }
    SCOPED_ARENA scratch = {0};
    /* An answer file saved as Windows-1252 also matches the same text from a source saved as UTF-8, and the reverse. */
    bool encodings_differ = is_utf8(expected) != is_utf8(got);
    if (encodings_differ && is_utf8(got))
        expected = text_decode_legacy(expected, &scratch);
    else if (encodings_differ && rules->from_legacy_source)
        got = text_decode_legacy(got, &scratch);
    if (bytes_equal(expected, got))
        return NULL;
    if (!equal_but_for_case(expected, got))
        return encodings_differ ? "; only one of the two is UTF-8" : "";
    return rules->case_sensitive ? "; letter case matters here" : NULL;
}

static Bytes take_blanks(Bytes *text) {
    Bytes blanks = {text->data, 0};
    while (blanks.size < text->size && is_blank(text->data[blanks.size]))
        blanks.size++;
    if (blanks.size > 0)
        *text = (Bytes){text->data + blanks.size, text->size - blanks.size};
    return blanks;
}

static const char *blanks_shown(Bytes blanks, Arena *arena) {
    enum { MOST_SHOWN = 12 };
    Buffer text = {0};
    for (size_t i = 0; i < blanks.size && i < MOST_SHOWN; i++) {
        if (blanks.data[i] == ' ')
            buffer_putc(&text, ' ');
        else
            buffer_printf(&text, "\\%c", "tnvfr"[blanks.data[i] - '\t']);
    }
    buffer_puts(&text, blanks.size > MOST_SHOWN ? "..." : "");
    return buffer_finish(&text, arena).data;
}

static void release_before(const char *place, const char **unreleased) {
    if (place - *unreleased < PIECE_BYTES)
        return;
    spool_release((Bytes){*unreleased, (size_t)(place - *unreleased)});
    *unreleased = place;
}

/* Leaves in `places` where the difference starts. */
static const char *find_difference(const TokenRules *rules, Bytes expected, Bytes got, Arena *arena,
                                   const char *places[2]) {
    const char *unreleased[2] = {expected.data, got.data};
    for (size_t number = 1, line = 1;; number++) {
        places[0] = expected.data;
        places[1] = got.data;
        release_before(places[0], &unreleased[0]);
        release_before(places[1], &unreleased[1]);
        Bytes wanted_blanks = take_blanks(&expected), printed_blanks = take_blanks(&got);
        if (rules->space_change_sensitive && !bytes_equal(wanted_blanks, printed_blanks))
            return arena_printf(arena, "line %zu: expected the whitespace \"%s\", got \"%s\"; spacing matters here",
                                line, blanks_shown(wanted_blanks, arena), blanks_shown(printed_blanks, arena));
        for (size_t i = 0; i < printed_blanks.size; i++)
            line += printed_blanks.data[i] == '\n';
        places[0] = expected.data;
        places[1] = got.data;
        Bytes wanted = word_take(&expected), printed = word_take(&got);
        if (wanted.size == 0 && printed.size == 0)
            return NULL;
        if (wanted.size == 0)
            return arena_printf(arena, "line %zu: expected the output to end, got \"%s\"", line,
                                word_shown(printed, arena));
        if (printed.size == 0)
            return arena_printf(arena, "token %zu: expected \"%s\", but the output ends", number,
                                word_shown(wanted, arena));
        const char *remark = compare_tokens(rules, wanted, printed);
        if (remark)
            return arena_printf(arena, "line %zu, token %zu: expected \"%s\", got \"%s\"%s", line, number,
                                word_shown(wanted, arena), word_shown(printed, arena), remark);
    }
}

const char *tokens_differ(const TokenRules *rules, Bytes expected, Bytes got, Arena *arena) {
    bool is_same =
        rules->space_change_sensitive ? bytes_equal(expected, got) : bytes_equal(text_trim(expected), text_trim(got));
    return is_same ? NULL : find_difference(rules, expected, got, arena, (const char *[2]){0});
}

bool tokens_locate_difference(const TokenRules *rules, Bytes expected, Bytes got, size_t *in_expected, size_t *in_got) {
    SCOPED_ARENA scratch = {0};
    const char *places[2];
    bool differs = find_difference(rules, expected, got, &scratch, places) != NULL;
    *in_expected = (size_t)(places[0] - expected.data);
    *in_got = (size_t)(places[1] - got.data);
    return differs;
}
