/* Inputs drawn from types and bounds, over seeded random signatures. */
#include "../fuzz/targets.h"
#include "base/random.h"
#include "suite/drafts.h"
#include "unit.h"
#include "value/literal.h"

typedef struct {
    const Signature *signature;
    size_t check_every;
    size_t count;
    Buffer log; /* a line for each input that was checked: its group, then its literal */
} Seen;

static bool check(void *context, const char *group, const char *shape, const Value *arguments, Error *error) {
    Seen *seen = context;
    if (!arguments_check(seen->signature, arguments, error))
        return fail_within(error, "%s, %s", group, shape);
    if (seen->count++ % seen->check_every != 0)
        return true;
    SCOPED_ARENA scratch = {0};
    buffer_printf(&seen->log, "%s ", group);
    literal_write_arguments(seen->signature, arguments, &seen->log);
    buffer_putc(&seen->log, '\n');
    const char *broken = arguments_survive(seen->signature, arguments, &scratch);
    return !broken || fail_input(error, "%s", broken);
}

static const char *draw(const Problem *problem, bool is_sweep, uint64_t seed, size_t check_every, Arena *arena) {
    Seen seen = {.signature = &problem->signature, .check_every = check_every};
    Error error;
    bool drawn = (is_sweep ? drafts_for_sweep : drafts_for_tests)(problem, seed, check, &seen, &error);
    ASSERT_TEXT(drawn ? "" : error.message, "");
    return buffer_finish(&seen.log, arena).data;
}

static Problem problem_with(const Parameter *parameters, size_t count) {
    static Group groups[] = {{"examples", 0}, {"small", 30}, {"random", 30}, {"large", 40}};
    return (Problem){.groups = groups,
                     .group_count = COUNT_OF(groups),
                     .signature = {.parameters = parameters, .parameter_count = count}};
}

#define ONE_OF(random, choices) ((choices)[random_next(random) % COUNT_OF(choices)])

static Parameter random_parameter(Random *random, const char *name) {
    static const Range LENGTHS[] = {{0, 0}, {0, 3}, {1, 1}, {2, 2}, {1, 6}, {3, 5}};
    static const Range INTS[] = {{0, 0}, {1, 9}, {-7, -3}, {-100, 100}, {INT32_MIN, INT32_MAX}};
    static const Range LONGS[] = {{INT64_MIN, INT64_MAX}, {INT64_MAX - 1, INT64_MAX}, {INT64_MIN, 0}};
    static const double REALS[][2] = {{0, 1}, {-1e300, 1e300}, {0.1, 0.1}, {1e-9, 2e-9}, {-100, -0.3}};
    static const char *const ALPHABETS[] = {"a", "01", "abcxyz", "{}[]\"'\\=,:"};
    Scalar scalar = (Scalar)random_range(random, SCALAR_INT, SCALAR_CHAR);
    bool is_string = scalar == SCALAR_CHAR && random_range(random, 0, 2) > 0;
    Parameter parameter = {.name = name};
    char spelt[32];
    Error error;
    snprintf(spelt, sizeof spelt, "%s%.*s", is_string ? "string" : scalar_c_name(scalar),
             2 * (int)random_range(random, 0, 2), "[][]");
    CU_ASSERT(type_parse(spelt, &parameter.type, &error));
    parameter.ragged = type_rank(parameter.type) == 2 && random_range(random, 0, 1);
    for (int depth = 0; depth < type_depth(parameter.type); depth++)
        parameter.lengths[depth] = ONE_OF(random, LENGTHS);
    parameter.values = scalar == SCALAR_BOOL  ? (Range){0, 1}
                       : scalar == SCALAR_INT ? ONE_OF(random, INTS)
                                              : ONE_OF(random, LONGS);
    const double *reals = ONE_OF(random, REALS);
    parameter.real_min = reals[0];
    parameter.real_max = reals[1];
    if (scalar == SCALAR_CHAR)
        parameter.alphabet = is_string && random_range(random, 0, 2) == 0 ? "a b" : ONE_OF(random, ALPHABETS);
    return parameter;
}

TEST(drafts_of_any_signature_keep_its_bounds_and_survive_every_notation) {
    static const char *const NAMES[] = {"a", "b", "c"};
    for (uint64_t seed = 0; seed < 100; seed++) {
        SCOPED_ARENA arena = {0};
        Random random = {seed};
        Parameter parameters[COUNT_OF(NAMES)];
        size_t count = (size_t)random_range(&random, 1, COUNT_OF(NAMES));
        for (size_t i = 0; i < count; i++)
            parameters[i] = random_parameter(&random, NAMES[i]);
        Problem problem = problem_with(parameters, count);
        const char *tests = draw(&problem, false, seed, 1, &arena);
        CU_ASSERT(strstr(tests, "small ") && strstr(tests, "\nrandom ") && strstr(tests, "\nlarge "));
        if (seed % 20 == 0)
            ASSERT_CONTAINS(draw(&problem, true, seed, 50, &arena), "sweep ");
    }
}

static const Parameter NUMS = {
    .name = "nums", .type = ARRAY_OF(TYPE_SCALAR, SCALAR_INT), .lengths = {{1, 5}}, .values = {-4, 99}};

TEST(the_seed_decides_the_drafts) {
    SCOPED_ARENA arena = {0};
    Problem problem = problem_with(&NUMS, 1);
    const char *first = draw(&problem, false, 1, 1, &arena);
    ASSERT_TEXT(draw(&problem, false, 1, 1, &arena), first);
    CU_ASSERT_STRING_NOT_EQUAL(draw(&problem, false, 2, 1, &arena), first);
}

TEST(drafts_reach_the_bounds) {
    SCOPED_ARENA arena = {0};
    Problem problem = problem_with(&NUMS, 1);
    const char *tests = draw(&problem, false, 1, 1, &arena);
    ASSERT_CONTAINS(tests, "small [-4]\n");
    ASSERT_CONTAINS(tests, "small [99]\n");
    ASSERT_CONTAINS(tests, "large [-4,-4,-4,-4,-4]\n");
    ASSERT_CONTAINS(tests, "large [99,99,99,99,99]\n");
    problem = problem_with(&(Parameter){.name = "n", .values = {INT32_MIN, INT32_MAX}}, 1);
    tests = draw(&problem, false, 1, 1, &arena);
    CU_ASSERT(strstr(tests, "large -2147483648\n") && strstr(tests, "large 2147483647\n"));
}

TEST(the_sweep_holds_every_small_input_once_and_smallest_first) {
    SCOPED_ARENA arena = {0};
    Parameter text = {.name = "s", .type = STRING_TYPE, .lengths = {{0, 2}}, .alphabet = "ab"};
    Problem problem = problem_with(&text, 1);
    ASSERT_TEXT(draw(&problem, true, 1, 1, &arena),
                "sweep \"\"\nsweep \"a\"\nsweep \"b\"\nsweep \"aa\"\nsweep \"ab\"\nsweep \"ba\"\nsweep \"bb\"\n");
}
