#include "analysis/curve.h"
#include "base/random.h"
#include "unit.h"

#include <math.h>

enum { SIZES = 7 };

/* The count is the sum of these, each times its function of n. */
typedef struct {
    double one, log, n, n_log, square, cube, noise;
} JudgeConfig;

static Curve class_of(JudgeConfig config, Random *random) {
    Sample samples[SIZES];
    for (int i = 0; i < SIZES; i++) {
        double n = 8 << i, wobble = random ? (double)random_range(random, -100, 100) / 100 : 0;
        samples[i] = (Sample){n, config.one + config.log * log2(n) + config.n * n + config.n_log * n * log2(n) +
                                     config.square * n * n + config.cube * n * n * n + config.noise * sqrt(n) * wobble};
    }
    return curve_of(samples, SIZES, 8);
}

TEST(each_class_is_told_whatever_the_fixed_cost) {
    for (int i = 0; i < 2; i++) {
        double one = i ? 72e6 : 5;
        CU_ASSERT_EQUAL(class_of((JudgeConfig){one}, NULL), CURVE_CONSTANT);
        CU_ASSERT_EQUAL(class_of((JudgeConfig){one, .log = 4}, NULL), CURVE_LOGARITHMIC);
        CU_ASSERT_EQUAL(class_of((JudgeConfig){one, .log = 4, .n = 3}, NULL), CURVE_LINEAR);
        CU_ASSERT_EQUAL(class_of((JudgeConfig){one, .n = 9, .n_log = 3}, NULL), CURVE_LINEARITHMIC);
        CU_ASSERT_EQUAL(class_of((JudgeConfig){one, .n = 9, .square = 0.5}, NULL), CURVE_QUADRATIC);
        CU_ASSERT_EQUAL(class_of((JudgeConfig){one, .square = 4, .cube = 0.2}, NULL), CURVE_CUBIC);
    }
}

TEST(a_square_shows_behind_a_large_linear_term) {
    CU_ASSERT_EQUAL(class_of((JudgeConfig){.n = 100, .square = 0.125}, NULL), CURVE_QUADRATIC);
}

TEST(a_linear_count_over_random_data_stays_linear) {
    Random random = {1};
    for (int round = 0; round < 1000; round++)
        CU_ASSERT_EQUAL(class_of((JudgeConfig){.one = 9, .n = 10, .noise = 3}, &random), CURVE_LINEAR);
}

TEST(doubling_with_each_element_is_exponential) {
    CU_ASSERT_EQUAL(curve_of((Sample[]){{3, 8}, {5, 32}, {9, 512}, {17, 131072}}, 4, 8), CURVE_EXPONENTIAL);
}

TEST(too_few_or_erratic_counts_are_unknown) {
    CU_ASSERT_EQUAL(curve_of((Sample[]){{8, 80}, {16, 160}}, 2, 8), CURVE_UNKNOWN);
    CU_ASSERT_EQUAL(curve_of((Sample[]){{8, 80}, {16, 900}, {32, 20}, {64, 700}}, 4, 8), CURVE_UNKNOWN);
}

TEST(a_root_is_told_from_a_logarithm_and_a_square) {
    Sample samples[SIZES];
    for (int i = 0; i < SIZES; i++)
        samples[i] = (Sample){8 << i, 40 + (8 << i) * (5 + 4 * sqrt(8 << i))};
    CU_ASSERT_EQUAL(curve_of(samples, SIZES, 8), CURVE_TIMES_ROOT);
}

TEST(an_uneven_search_is_logarithmic) {
    Sample samples[] = {{4, 25}, {16, 34}, {64, 52}, {256, 70}, {1024, 61}, {2048, 88}, {4096, 106}};
    CU_ASSERT_EQUAL(curve_of(samples, SIZES, 8), CURVE_LOGARITHMIC);
}

TEST(a_switch_between_linear_branches_is_no_square) {
    Sample steps[] = {{64, 713}, {128, 1395}, {256, 2730}, {512, 2587}, {1024, 5125}, {2048, 21631}, {4096, 43223}};
    Sample bytes[] = {{64, 320}, {128, 1360}, {256, 3072}, {512, 6032}, {1024, 4160}, {2048, 8256}, {4096, 38128}};
    CU_ASSERT(curve_of(steps, SIZES, 8) <= CURVE_LINEAR);
    CU_ASSERT(curve_of(bytes, SIZES, 8) <= CURVE_LINEAR);
}
