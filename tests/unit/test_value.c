#include "../fuzz/targets.h"
#include "unit.h"
#include "value/literal.h"
#include "value/scalar.h"
#include "value/stream.h"
#include "value/wire.h"

#include <math.h>

typedef struct {
    const char *signature; /* for signature_from_line; the parameters are a, b, c and so on */
    const char *text;
    const char *outcome;
} Case;

static Signature signature_of(const char *line, Arena *arena) {
    Signature signature = {0};
    CU_ASSERT_FATAL(signature_from_line(bytes_of(strchr(line, '>') ? line : arena_printf(arena, "%s > int", line)),
                                        arena, &signature));
    return signature;
}

/* What was read, as a literal; or the error. */
static const char *read_input(const Signature *signature, const char *text, Arena *arena) {
    Value *arguments;
    Error error;
    Buffer out = {0};
    if (!literal_read_arguments(signature, bytes_of(text), arena, &arguments, &error))
        return arena_printf(arena, "error: %s", error.message);
    literal_write_arguments(signature, arguments, &out);
    return buffer_finish(&out, arena).data;
}

static void check_inputs(const Case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        SCOPED_ARENA arena = {0};
        Signature signature = signature_of(cases[i].signature, &arena);
        ASSERT_TEXT(read_input(&signature, cases[i].text, &arena), cases[i].outcome);
    }
}

TEST(an_array_is_read_however_it_is_typed) {
    static const char *const FORMS[] = {
        "[5,-3,7]",
        "5 -3 7",
        "5, -3, 7",
        "a = [5, -3, 7]",
        "3\n5 -3 7\n",
        "3\r\n5 -3 7\r\n",
        "{5, -3, 7};",
        "[5, -3, 7,]",
        " [ 5 -3 7 ]\n\n",
        "3 \n5\n-3\n7",
        "{\"a\": [5, -3, 7]}",
        "\xef\xbb\xbf[+5,\u00a0\u22123, 007]",
        "a=5 -3 7",
        "5\t-3\t7\n",
        "Input:  a = [5,-3,7]",
    };
    SCOPED_ARENA arena = {0};
    Signature signature = signature_of("int[]", &arena);
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        ASSERT_TEXT(read_input(&signature, FORMS[i], &arena), "[5,-3,7]");
}

TEST(only_a_count_on_its_own_line_is_a_count) {
    static const Case CASES[] = {
        {"int[]", "3 1 2 3", "[3,1,2,3]"},
        {"int[]", "3\n1 2 3", "[1,2,3]"},
        {"int[]", "7\n", "[7]"},
        {"int[]", "0\n", "[]"},
        {"int[]", "0", "[0]"},
        {"int[]", "1 2\n3 4", "[1,2,3,4]"},
    };
    check_inputs(CASES, COUNT_OF(CASES));
}

TEST(every_type_is_read_as_a_literal_and_in_the_stdin_format) {
    static const Case CASES[] = {
        {"int[] int", "[1,2], 3", "a = [1,2], b = 3"},
        {"int[] int", "b = 3, a = [1,2]", "a = [1,2], b = 3"},
        {"int[] int", "[1,2]\n3", "a = [1,2], b = 3"},
        {"int[] int", "2\n1 2\n3\n", "a = [1,2], b = 3"},
        {"long", "-9223372036854775808", "-9223372036854775808"},
        {"long", "{\"a\": \"9007199254740993\"}", "9007199254740993"},
        {"bool[]", "TRUE 0 1 false", "[true,false,true,false]"},
        {"double[]", "[0.1, -2e3, .5, 0.30000000000000004]", "[0.1,-2000,0.5,0.30000000000000004]"},
        {"string", "abc", "\"abc\""},
        {"string", "\u201cabc\u201d", "\"abc\""},
        {"string", "", "\"\""},
        {"string", "{[()]}", "\"{[()]}\""},
        {"string", "x=y+1", "\"x=y+1\""},
        {"string_", " two  words \n", "\" two  words \""},
        {"string", "'it\\'s\"'", "\"it's\\\"\""},
        {"string int", "ab 2", "a = \"ab\", b = 2"},
        {"int string_", "2\na b\n", "a = 2, b = \"a b\""},
        {"int[] string", "0\n\nx\n", "a = [], b = \"x\""},
        {"string[]", "3\nab\n\ncd\n", "[\"ab\",\"\",\"cd\"]"},
        {"char[][]", "[['1','0'],[\"0\",\"1\"]]", "[[\"1\",\"0\"],[\"0\",\"1\"]]"},
        {"int[][]", "2 3\n1 2 3\n4 5 6\n", "[[1,2,3],[4,5,6]]"},
        {"int[][]~", "2\n1\n9\n0\n\n", "[[9],[]]"},
    };
    check_inputs(CASES, COUNT_OF(CASES));
}

TEST(a_bad_input_names_its_fault) {
    static const Case CASES[] = {
        {"int[]", "[1, 2", "error: a: the closing ] is missing"},
        {"int[]", "1 two", "error: a: \"two\" is not an integer"},
        {"int[]", "[1.5]", "error: a: \"1.5\" is not an integer"},
        {"int[]", "[1,,2]", "error: a: expected a value at \",2]\""},
        {"int[]", "[2147483648]", "error: a: \"2147483648\" does not fit an int"},
        {"long", "18446744073709551617", "error: a: \"18446744073709551617\" does not fit a long long"},
        {"int[]", "[1] [2]", "error: expected the end of the input at \"[2]\""},
        {"int[]", "3\n1 2", "error: a: item 3 of 3: it ends where a value should be"},
        {"int[]", "2\n1 2 3", "error: \"3\" follows the last value"},
        {"int[]", "2000000000\n1", "error: a: 2000000000 values are needed, but fewer follow"},
        {"int[]", "z = [1]", "error: there is no parameter \"z\"; the function takes a"},
        {"int int", "a = 1, a = 2", "error: a is given twice"},
        {"int[] int", "[1]", "error: b: expected a value, but the input ends"},
        {"double", "nan", "error: a: \"nan\" is not a number"},
        {"int[][]", "[[1,2],[3]]", "error: a[1] has length 1, but every row must be as long as the first, 2"},
        {"int", "\x1b[2J", "error: a: \"\\x1b\" is not an integer"},
    };
    check_inputs(CASES, COUNT_OF(CASES));
}

TEST(a_broken_bound_is_named_with_its_place) {
    SCOPED_ARENA arena = {0};
    const Parameter parameters[] = {
        {.name = "grid",
         .type = {TYPE_ARRAY, SCALAR_INT, {&(Type)ARRAY_OF(TYPE_SCALAR, SCALAR_INT)}},
         .lengths = {{1, 2}, {1, 3}},
         .values = {0, 9}},
        {.name = "s", .type = STRING_TYPE, .lengths = {{0, 2}}, .alphabet = "ab"},
    };
    Signature signature = {.parameters = parameters, .parameter_count = 2};
    ASSERT_TEXT(read_input(&signature, "[[0,9]], \"ab\"", &arena), "grid = [[0,9]], s = \"ab\"");
    ASSERT_TEXT(read_input(&signature, "[[0],[10]], a", &arena), "error: grid[1][0] is 10, but must be from 0 to 9");
    ASSERT_TEXT(read_input(&signature, "[], a", &arena),
                "error: grid has length 0, but its length must be from 1 to 2");
    ASSERT_TEXT(read_input(&signature, "[[1]], ac", &arena), "error: s[1] is 'c', but must be one of \"ab\"");
}

TEST(printed_answers_are_read_by_tokens_and_strictly) {
    static const Case CASES[] = {
        {"int > int", " \r\n-5 \r\n\n", "-5"},
        {"int > int", "", "nothing was printed"},
        {"int > int", "5 5", "\"5\" follows the answer"},
        {"int > int", "05", "\"05\" has a needless sign or leading zero"},
        {"int > int", "-0", "\"-0\" has a needless sign or leading zero"},
        {"int > int", "4294967301", "\"4294967301\" does not fit an int"},
        {"int > bool", "True", "true"},
        {"int > bool", "1", "\"1\" is neither true nor false"},
        {"int > double", "1.50e0", "1.5"},
        {"int > int[]", "2 7\n8", "2\n7 8"},
        {"int > int[]", "0\n\n", "0"},
        {"int > int[]", "-1", "the count is negative"},
        {"int > int[][]", "2 1 7 0", "2\n1\n7\n0"},
        {"int > string", "", ""},
        {"int > string", "Ab \r\n", "Ab"},
        {"int > string_", " a b \r\n", " a b "},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        SCOPED_ARENA arena = {0};
        SCOPED_BUFFER out = {0};
        Result result = signature_of(CASES[i].signature, &arena).result;
        Value answer;
        Error error;
        if (stream_read_answer(&result, bytes_of(CASES[i].text), &arena, &answer, &error))
            stream_write_answer(&result, answer, &out);
        else
            buffer_puts(&out, error.message);
        ASSERT_TEXT(buffer_view(&out).data, CASES[i].outcome);
    }
}

static bool reals_match(double left, double right) {
    return value_equal((Type){.scalar = SCALAR_DOUBLE}, (Value){.real = left}, (Value){.real = right}, 1e-6);
}

TEST(a_tolerance_is_absolute_or_relative_and_never_admits_nan) {
    CU_ASSERT(reals_match(0, 9e-7) && reals_match(1e9, 1e9 + 900));
    CU_ASSERT(!reals_match(0, 2e-6) && !reals_match(1e9, 1e9 + 1100));
    CU_ASSERT(!reals_match(NAN, 1) && !reals_match(1, NAN) && !reals_match(INFINITY, 1e308));
}

TEST(order_is_free_only_where_the_result_says_so) {
    static const struct {
        const char *pair;
        bool is_equal[4]; /* by default; with any_order; within rows; with both */
    } CASES[] = {
        {"[[1,2],[3]] [[3],[1,2]]", {false, true, false, true}},
        {"[[1,2],[3]] [[2,1],[3]]", {false, false, true, true}},
        {"[[1,4],[2,3]] [[3,2],[4,1]]", {false, false, false, true}},
        {"[[1],[1],[2]] [[1],[2],[2]]", {false, false, false, false}},
        {"[[1,2],[3]] [[1],[2,3]]", {false, false, false, false}},
    };
    for (size_t i = 0; i < 4 * COUNT_OF(CASES); i++) {
        SCOPED_ARENA arena = {0};
        Signature signature = signature_of("int[][]~ int[][]~ > int[][]", &arena);
        signature.result.any_order = i & 1;
        signature.result.any_order_within_rows = i & 2;
        Value *pair;
        Error error;
        REQUIRE(literal_read_arguments(&signature, bytes_of(CASES[i / 4].pair), &arena, &pair, &error));
        CU_ASSERT_EQUAL(answers_equal(&signature.result, pair[0], pair[1]), CASES[i / 4].is_equal[i % 4]);
    }
}

TEST(wire_bytes_must_be_exactly_one_value) {
    static const char TWO_INTS[] = "\2\0\0\0\7\0\0\0\xff\xff\xff\xff";
    SCOPED_ARENA arena = {0};
    Type ints = ARRAY_OF(TYPE_SCALAR, SCALAR_INT);
    Value value;
    Error error;
    for (size_t size = 0; size <= sizeof TWO_INTS; size++)
        CU_ASSERT_EQUAL(wire_read(ints, (Bytes){TWO_INTS, size}, &arena, &value, &error), size == 12);
    CU_ASSERT(!wire_read(ints, (Bytes){"\xff\xff\xff\xff", 4}, &arena, &value, &error));
    REQUIRE(wire_read(ints, (Bytes){TWO_INTS, 12}, &arena, &value, &error));
    CU_ASSERT(value.count == 2 && value.items[0].integer == 7 && value.items[1].integer == -1);
}

TEST(signatures_follow_leetcode) {
    static const char *const CASES[][2] = {
        {"int[] long > bool", "bool solve(int *a, int aSize, long long b)"},
        {"string char[][] > string", "char *solve(char *a, char **b, int bSize, int *bColSize)"},
        {"string[] > double[]", "double *solve(char **a, int aSize, int *returnSize)"},
        {"int > string[][]", "char ***solve(int a, int *returnSize, int **returnColumnSizes)"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        SCOPED_ARENA arena = {0};
        SCOPED_BUFFER out = {0};
        Signature signature = signature_of(CASES[i][0], &arena);
        signature_print(&signature, &out);
        ASSERT_TEXT(out.data, CASES[i][1]);
    }
}

TEST(a_long_line_of_ints_is_written_as_printf_would) {
    static const int32_t EDGES[] = {INT32_MIN, INT32_MAX, 0, -1, 9, 10, -10};
    for (size_t count = 1; count <= 1030; count += 3) {
        SCOPED_BUFFER wire = {0};
        SCOPED_BUFFER expected = {0};
        SCOPED_BUFFER out = {0};
        for (size_t i = 0; i < count; i++) {
            int32_t integer = count % 2 ? INT32_MIN : EDGES[i % COUNT_OF(EDGES)];
            buffer_append(&wire, &integer, sizeof integer);
            buffer_printf(&expected, i + 1 < count ? "%d " : "%d\n", integer);
        }
        scalar_write_ints(wire.data, count, &out);
        ASSERT_TEXT(out.data, expected.data);
    }
}
