/* The default output validator of the Kattis problem package format: a test for each of its rules. */
#include "problem/tokens.h"
#include "unit.h"

/* "" if the output is accepted. */
static const char *outcome(const char *flags, const char *answer, const char *output, Arena *arena) {
    TokenRules rules = DEFAULT_TOKEN_RULES;
    Error error;
    if (!token_rules_parse(flags, &rules, &error))
        return arena_printf(arena, "error: %s", error.message);
    const char *difference = tokens_differ(&rules, bytes_of(answer), bytes_of(output), arena);
    return difference ? difference : "";
}

#define ACCEPTS(flags, answer, output) ASSERT_TEXT(outcome(flags, answer, output, &arena), "")
#define REJECTS(flags, answer, output, why) ASSERT_CONTAINS(outcome(flags, answer, output, &arena), why)

TEST(by_default_any_run_of_the_six_blanks_parts_tokens) {
    SCOPED_ARENA arena = {0};
    ACCEPTS("", "a b\n", "\n a \f\r\n\t\vb");
    ACCEPTS("", "", " \n");
    REJECTS("", "a b", "ab", "token 1: expected \"a\", got \"ab\"");
    REJECTS("", "a b", "a\u00a0b", "token 1");
}

TEST(the_numbers_of_tokens_must_agree) {
    SCOPED_ARENA arena = {0};
    REJECTS("", "1 2", "1", "token 2: expected \"2\", but the output ends");
    REJECTS("float_tolerance 1", "1", "1\n\n1", "line 3: expected the output to end");
}

TEST(by_default_only_ascii_letters_lose_their_case) {
    SCOPED_ARENA arena = {0};
    ACCEPTS("", "Yes AZ", "yES az");
    REJECTS("", "\u00c5", "\u00e5", "token 1");
    REJECTS("", "[@", "{`", "token 1");
}

TEST(without_a_tolerance_numbers_are_strings) {
    SCOPED_ARENA arena = {0};
    REJECTS("", "1.0", "1.00", "token 1");
    REJECTS("", "7", "+7", "token 1");
    ACCEPTS("", "1e5", "1E5");
}

TEST(case_sensitive_wants_the_same_bytes_in_a_token) {
    SCOPED_ARENA arena = {0};
    ACCEPTS("case_sensitive", "Yes no\n", " Yes\nno");
    REJECTS("case_sensitive", "Yes", "yes", "letter case matters");
    ACCEPTS("case_sensitive float_tolerance 0", "1e5", "1E5");
}

TEST(space_change_sensitive_wants_the_same_kind_and_amount_at_both_ends_too) {
    static const char *const OUTPUTS[] = {"a  b\n", "a\tb\n",  "a\nb\n", " a b\n",
                                          "a b",    "a b\n\n", "a b \n", "a b\r\n"};
    SCOPED_ARENA arena = {0};
    ACCEPTS("space_change_sensitive", "a b\n", "A B\n");
    ACCEPTS("space_change_sensitive float_tolerance 0.1", "1 2\n", "1.00 2.01\n");
    for (size_t i = 0; i < COUNT_OF(OUTPUTS); i++)
        REJECTS("space_change_sensitive", "a b\n", OUTPUTS[i], "spacing matters");
}

TEST(float_absolute_tolerance_includes_its_bound) {
    SCOPED_ARENA arena = {0};
    ACCEPTS("float_absolute_tolerance 0.1", "1.0 1.0 0 1000", "1.1 0.9 -0.1 1000.1");
    REJECTS("float_absolute_tolerance 0.1", "1.0", "1.100000000001", "outside the tolerance");
    REJECTS("float_absolute_tolerance 0.1", "1000", "1001", "outside the tolerance");
    REJECTS("float_absolute_tolerance 0", "1", "1.0000000000000003", "outside the tolerance");
    REJECTS("float_absolute_tolerance 1", "1e16", "10000000000000002", "outside the tolerance");
}

TEST(float_relative_tolerance_is_measured_against_the_answer) {
    SCOPED_ARENA arena = {0};
    ACCEPTS("float_relative_tolerance 0.5", "100 100 -100 0", "50 150 -150 -0.0");
    REJECTS("float_relative_tolerance 0.5", "50", "100", "outside the tolerance");
    REJECTS("float_relative_tolerance 0.5", "0", "1e-300", "outside the tolerance");
}

TEST(with_both_tolerances_either_is_enough) {
    SCOPED_ARENA arena = {0};
    ACCEPTS("float_absolute_tolerance 1 float_relative_tolerance 0.01", "0 1000", "1 1010");
    REJECTS("float_absolute_tolerance 1 float_relative_tolerance 0.01", "1000", "1011", "outside the tolerance");
    ACCEPTS("float_tolerance 0.01", "0 1000", "0.01 1010");
    REJECTS("float_tolerance 0.01", "0", "0.02", "outside the tolerance");
}

TEST(with_a_tolerance_any_decimal_spelling_counts_and_integers_are_floats) {
    SCOPED_ARENA arena = {0};
    ACCEPTS("float_tolerance 1e-9", "0.025 5 5 0.5", "2.5000E-2 +5. 005.000 .5");
    ACCEPTS("float_tolerance 1e-6", "1000000000", "1000000001");
    ACCEPTS("float_tolerance 1e-6", "1", "1.00000000000000000000000000000000000000000000000000000000000000000000001");
}

TEST(with_a_tolerance_a_number_needs_a_number_and_words_stay_words) {
    static const char *const NOT_NUMBERS[] = {"nan", "inf", "0x1", "1,0", "1.0f", "1e", "--1", ".", "1e999"};
    SCOPED_ARENA arena = {0};
    for (size_t i = 0; i < COUNT_OF(NOT_NUMBERS); i++)
        REJECTS("float_tolerance 1e300", "1", NOT_NUMBERS[i], "not a decimal number");
    ACCEPTS("float_tolerance 1", "Case #1: inf", "CASE #1: INF");
    REJECTS("float_tolerance 1", "#1:", "#2:", "token 1");
}

TEST(flags_that_the_format_forbids_are_errors) {
    SCOPED_ARENA arena = {0};
    REJECTS("float_tolerance 1 float_tolerance 1", "", "", "error: float_tolerance sets a tolerance that is already");
    REJECTS("float_tolerance 1 float_relative_tolerance 1", "", "", "already set");
    REJECTS("float_absolute_tolerance 1 float_tolerance 1", "", "", "already set");
    REJECTS("float_tolerance", "", "", "must be followed by a number");
    REJECTS("float_tolerance -1", "", "", "not negative");
    REJECTS("case_sensitiv", "", "", "did you mean \"case_sensitive\"?");
}

TEST(a_token_in_windows_1252_matches_its_utf_8_and_nothing_less) {
    SCOPED_ARENA arena = {0};
    ACCEPTS("case_sensitive", "caf\xe9", "caf\u00e9");
    REJECTS("case_sensitive", "caf\xe9\x1a", "caf\u00e9", "token 1");
    REJECTS("case_sensitive", "\xef\xbb\xbf\xe9", "\u00e9", "token 1");
    REJECTS("case_sensitive", "\xfe\xff\x4e\x2d", "\u4e2d", "token 1");
}
