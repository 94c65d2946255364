#include "unit.h"

#include "base/buffer.h"
#include "base/random.h"
#include "practice/big_o.h"

#define ASSERT_ALL_MEAN(meant, ...) assert_all_mean(meant, (const char *[]){__VA_ARGS__, NULL})

/* The claim is part of both sides, so that a failure names it. */
static void assert_all_mean(const char *meant, const char *const *claims) {
    SCOPED_ARENA arena = {0};
    for (; *claims; claims++)
        ASSERT_TEXT(arena_printf(&arena, "%s: %s", *claims, big_o_parse(*claims, "numsSize", &arena) ?: "nothing"),
                    arena_printf(&arena, "%s: %s", *claims, meant));
}

TEST(quadratic_is_read_however_it_is_spelt) {
    ASSERT_ALL_MEAN("O(n^2)", "n^2", "O(N*N)", "n²", "quadratic", "O(n^2)", "o(n**2)", "Θ(n²)", "n squared", "n2",
                    "n x n", "N × N", "0(n^2)", "O( n ^ 2 )", "O(n^{2})", "n(n+1)/2", "n*(n-1)/2", "3n^2 + 5n + 7",
                    "Quadratic time.", "it's big O of n squared", "`O(n^2)`", "numsSize * numsSize", "order n^2",
                    "I think it is O(n^2)", "about n^2", "n^2 in the worst case", "O(n^2) time complexity", "$O(n^2)$",
                    "O(n \\cdot n)", "O[n^2]", "time = O(n^2)", "n to the power of 2", "it’s n^2");
}

TEST(the_other_classes_are_read_too) {
    ASSERT_ALL_MEAN("O(1)", "1", "O(1)", "constant", "O(2)", "constant extra space", "O(1) auxiliary space", "none",
                    "in place");
    ASSERT_ALL_MEAN("O(log n)", "log n", "O(logn)", "O(lg N)", "log2(n)", "logarithmic", "log(n^2)", "O(\\log n)");
    ASSERT_ALL_MEAN("O(n)", "n", "N", "O(n)", "linear", "2n", "n + log n", "O(n + n)", "O(numsSize)", "n/2");
    ASSERT_ALL_MEAN("O(n log n)", "n log n", "nlogn", "O(N*log(N))", "n lg n", "linearithmic", "log-linear",
                    "log(n) * n", "n + n log n");
    ASSERT_ALL_MEAN("O(n^3)", "n^3", "n³", "cubic", "n*n*n", "n * n^2");
    ASSERT_ALL_MEAN("exponential", "exponential", "2^n", "O(2^N)", "2ⁿ", "1.6^n", "n * 2^n", "2 to the n", "n^n",
                    "2^(n-1)", "n!");
}

TEST(a_class_that_is_never_measured_is_not_rounded_to_one_that_is) {
    ASSERT_ALL_MEAN("O(n^4)", "n^4");
    ASSERT_ALL_MEAN("O(n^1.5)", "n sqrt n", "n√n");
    ASSERT_ALL_MEAN("O(n^2 log n)", "n^2 log n", "n² log(n)");
    ASSERT_ALL_MEAN("O(n log^2 n)", "n log^2 n", "n log² n", "n (log n)^2");
}

TEST(what_is_no_class_is_not_guessed_at) {
    ASSERT_ALL_MEAN("nothing", "", "fast", "no", "on", "O(", "O()", "O(n", "n)", "n^", "42", "n*m", "log", "hint",
                    "time", "not linear", "linear or quadratic", "nn", "non-linear", "noon", "linear linear");
}

TEST(any_jumble_of_signs_is_read_or_refused) {
    static const char *const pieces[] = {"n", "(", ")", "^",    "log", "2", "*", "/",
                                         "+", "!", "O", "sqrt", "²",   " ", "0"};
    Random random = {1};
    for (int round = 0; round < 3000; round++) {
        SCOPED_ARENA arena = {0};
        SCOPED_BUFFER text = {0};
        for (int64_t left = random_range(&random, 1, 9); left > 0; left--)
            buffer_puts(&text, pieces[random_range(&random, 0, COUNT_OF(pieces) - 1)]);
        const char *read = big_o_parse(text.data, NULL, &arena);
        if (read)
            ASSERT_TEXT(big_o_parse(read, NULL, &arena), read);
    }
}
