/* Lists, trees, calls and declared constraints. */
#include "../fuzz/targets.h"
#include "suite/drafts.h"
#include "unit.h"
#include "value/literal.h"
#include "value/mutate.h"
#include "value/picture.h"
#include "value/stream.h"
#include "value/wire.h"

static Signature signature_of(const char *line, Arena *arena) {
    Signature signature = {0};
    CU_ASSERT_FATAL(signature_from_line(bytes_of(line), arena, &signature));
    return signature;
}

static Parameter *parameter_of(const Signature *signature, size_t index) {
    return (Parameter *)&signature->parameters[index];
}

typedef void (*Printer)(const Signature *signature, const Value *arguments, Buffer *out);

/* What was read, as `print` writes it; or the error. */
static const char *reprint(const Signature *signature, const char *text, Printer print, Arena *arena) {
    Value *arguments;
    Error error;
    Buffer out = {0};
    if (!literal_read_arguments(signature, bytes_of(text), arena, &arguments, &error))
        return arena_strdup(arena, error.message);
    print(signature, arguments, &out);
    return buffer_finish(&out, arena).data;
}

#define BOX_CALLS "[\"Box\",\"put\",\"get\"] [[2],[1,\"ab\"],[1]]"

TEST(lists_trees_and_calls_are_read_however_they_are_typed) {
    static const char *const CASES[][3] = {
        {"list > int", "Input: a = [1,2,3]\nOutput: [3,2,1]", "[1,2,3]"},
        {"list > int", "Input: 1 2 3", "[1,2,3]"},
        {"tree > int", "3 9 20 null NULL 15 7", "[3,9,20,null,null,15,7]"},
        {"tree > int", "3\n1 null 2\n", "[1,null,2]"},
        {"tree > int", "{\"a\": [1,2,null,null,null]}", "[1,2]"},
        {"tree > int", "[null]", "[]"},
        {"tree > int", "[1,null,null,2]", "a: item 4 has no parent: a null has no children, so leave theirs out"},
        {"list[] > int", "2\n1\n7\n0\n\n", "[[7],[]]"},
        {"unsigned > int", "4294967295", "4294967295"},
        {"unsigned > int", "-1", "a: \"-1\" is negative"},
        {"int calls > replies", "Input\n[\"Box\", \"put\", \"get\"]\n[[2], [1, \"ab\"], [1]]\nOutput\n[null]",
         BOX_CALLS},
        {"int calls > replies", "2\n2\nput 1 ab\nget 1\n", BOX_CALLS},
        {"int calls > replies", "a = 2, b = [[\"put\",1,\"ab\"],[\"get\",1]]", BOX_CALLS},
        {"calls > replies", "[[\"get\",1]]", "[\"Box\",\"get\"] [[],[1]]"},
        {"calls > replies", "[\"Box\",\"got\"] [[],[1]]", "Box has no method \"got\"; it has put, get, pop"},
        {"calls > replies", "[\"Box\",\"get\"] [[],[]]", "call 1: get takes 1 argument"},
        {"calls > replies", "[\"Box\",\"get\"] [[],[-6]]", "call 1, get: key is -6, but must be from -5 to 1000"},
        {"calls > replies", "[\"Box\",\"pop\"] [[],[]]",
         "call 1, pop, comes when the Box holds 0 items, but it needs 1"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        SCOPED_ARENA arena = {0};
        Signature signature = signature_of(CASES[i][0], &arena);
        ASSERT_TEXT(reprint(&signature, CASES[i][1], literal_write_arguments, &arena), CASES[i][2]);
    }
}

TEST(an_arrays_length_may_be_typed_if_it_agrees) {
    SCOPED_ARENA arena = {0};
    Signature signature = signature_of("int[] int > int", &arena);
    parameter_of(&signature, 0)->size_name = "n";
    ASSERT_TEXT(reprint(&signature, "a = [8,15], n = 2, b = 1", literal_write_arguments, &arena), "a = [8,15], b = 1");
    ASSERT_TEXT(reprint(&signature, "b = 1, a = [8,15], n = 3", literal_write_arguments, &arena),
                "n is 3, but a has length 2; the length may be left out");
}

TEST(a_broken_constraint_is_named) {
    static const struct {
        Order order;
        const char *line, *text, *outcome;
    } CASES[] = {
        {ORDER_ASCENDING, "int[] > int", "[1,3,2]", "a has 3 before 2, but must be in ascending order"},
        {ORDER_ASCENDING, "int[][] > int", "[[1,2],[4,4]]", "a[1] holds 4 twice, but its values must all differ"},
        {ORDER_ASCENDING, "tree > int", "[5,1,7,null,null,3]", "a has 5 to the left of 3, but must be a search tree"},
        {ORDER_ROTATED, "int[] > int", "[4,5,1,2]", "[4,5,1,2]"},
        {ORDER_ROTATED, "int[] > int", "[2,5,1,3]",
         "a has 5 before 1, but must be a rotation of an ascending sequence"},
        {ORDER_ROTATED, "int[] > int", "[3,2,1]", "a has 2 before 1, but must be a rotation of an ascending sequence"},
        {ORDER_ANY, "list > int", "[7,1,7]", "a holds 7 twice, but its values must all differ"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        SCOPED_ARENA arena = {0};
        Signature signature = signature_of(CASES[i].line, &arena);
        parameter_of(&signature, 0)->order = CASES[i].order;
        parameter_of(&signature, 0)->distinct = true;
        ASSERT_TEXT(reprint(&signature, CASES[i].text, literal_write_arguments, &arena), CASES[i].outcome);
    }
}

TEST(lists_and_trees_are_drawn) {
    SCOPED_ARENA arena = {0};
    Signature signature = signature_of("tree list int > int", &arena);
    parameter_of(&signature, 2)->is_cycle = true;
    ASSERT_TEXT(reprint(&signature, "[3,9,20,null,null,15,7], [1,-2,3], 1", arguments_picture, &arena),
                "a:\n"
                "    3___\n"
                "   /    \\\n"
                "  9      20\n"
                "        /  \\\n"
                "      15    7\n"
                "b:\n"
                "  1 -> -2 -> 3 -+\n"
                "       ^--------+\n");
    ASSERT_TEXT(reprint(&signature, "[], [1,2], -1", arguments_picture, &arena), "b:\n  1 -> 2 -> NULL\n");
}

TEST(a_tree_may_be_as_deep_as_it_is_large) {
    enum { NODES = 200000 };
    SCOPED_ARENA arena = {0};
    SCOPED_BUFFER text = {0};
    Signature signature = signature_of("tree > int", &arena);
    for (int i = 0; i < NODES; i++)
        buffer_puts(&text, i == 0 ? "[1" : ",null,2");
    buffer_putc(&text, ']');
    CU_ASSERT_STRING_EQUAL(reprint(&signature, text.data, literal_write_arguments, &arena), text.data);
}

TEST(text_far_beyond_the_bounds_is_refused_unread) {
    SCOPED_ARENA arena = {0};
    SCOPED_BUFFER text = {0};
    Signature signature = signature_of("int[] > int", &arena);
    parameter_of(&signature, 0)->lengths[0] = (Range){1, 10};
    for (int i = 0; i < 300000; i++)
        buffer_puts(&text, "1,");
    ASSERT_TEXT(reprint(&signature, text.data, literal_write_arguments, &arena),
                "at 600000 bytes, it is far longer than the bounds allow; the length of a must be from 1 to 10");
}

TEST(replies_are_exact_but_for_doubles) {
    static const struct {
        const char *got, *expected;
        bool is_equal;
    } CASES[] = {
        {"NULL True", "null true", true},    {"null 1", "null true", false}, {"null 2", "null 2.0", true},
        {"2.0000001", "2.0", true},          {"2.1", "2.0", false},          {"1000000001.0", "1000000000", false},
        {"1000000001", "1000000000", false}, {"null", "null null", false},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        SCOPED_ARENA arena = {0};
        Result result = signature_of("calls > replies", &arena).result;
        Value got, expected;
        Error error;
        result.tolerance = 1e-6;
        REQUIRE(stream_read_answer(&result, bytes_of(CASES[i].got), &arena, &got, &error));
        REQUIRE(stream_read_answer(&result, bytes_of(CASES[i].expected), &arena, &expected, &error));
        CU_ASSERT_EQUAL(answers_equal(&result, got, expected), CASES[i].is_equal);
    }
}

static Signature small_signature(const char *line, Order order, Arena *arena) {
    Signature signature = signature_of(line, arena);
    Parameter *parameter = parameter_of(&signature, 0);
    parameter->lengths[0] = (Range){0, 12};
    parameter->values = (Range){-9, 9};
    parameter->order = order;
    parameter->distinct = order != ORDER_ANY;
    return signature;
}

TEST(mutations_stay_valid_and_explore) {
    static const struct {
        const char *line;
        Order order;
    } CASES[] = {{"list > int", ORDER_ROTATED},
                 {"tree > int", ORDER_ANY},
                 {"tree > int", ORDER_ASCENDING},
                 {"calls > replies", ORDER_ANY}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        SCOPED_ARENA arena = {0};
        Signature signature = small_signature(CASES[i].line, CASES[i].order, &arena);
        Random random = {i};
        Value value = {0};
        Bytes before = {0};
        size_t changes = 0, longest = 0;
        for (int step = 0; step < 400; step++) {
            Error error = {0};
            REQUIRE(value_mutate(signature.parameters, &value, &random, &arena));
            arguments_repair(&signature, &value);
            ASSERT_TEXT(arguments_check(&signature, &value, &error) ? "" : error.message, "");
            CU_ASSERT_PTR_NULL(arguments_survive(&signature, &value, &arena));
            Bytes after = wire_from_arguments(&signature, &value, &arena);
            changes += !bytes_equal(before, after);
            longest = value.count > longest ? value.count : longest;
            before = after;
        }
        CU_ASSERT(changes > 100 && longest == 12);
    }
}

typedef struct {
    Signature signature;
    Buffer lines;
} DraftLog;

static bool log_draft(void *context, const char *group, const char *shape, const Value *arguments, Error *error) {
    (void)shape, (void)error;
    DraftLog *log = context;
    buffer_printf(&log->lines, "%s ", group);
    literal_write_arguments(&log->signature, arguments, &log->lines);
    buffer_putc(&log->lines, '\n');
    return true;
}

TEST(the_sweep_has_every_small_tree_and_the_tests_have_chains) {
    static Group groups[] = {{"examples", 0}, {"small", 50}, {"large", 50}};
    SCOPED_ARENA arena = {0};
    DraftLog log = {.signature = small_signature("tree > int", ORDER_ANY, &arena)};
    parameter_of(&log.signature, 0)->lengths[0].max = 4;
    parameter_of(&log.signature, 0)->values = (Range){7, 7};
    Problem problem = {.groups = groups, .group_count = COUNT_OF(groups), .signature = log.signature};
    Error error;
    CU_ASSERT(drafts_for_sweep(&problem, 1, log_draft, &log, &error));
    size_t count = 0;
    for (size_t i = 0; i < log.lines.size; i++)
        count += log.lines.data[i] == '\n';
    CU_ASSERT_EQUAL(count, 1 + 1 + 2 + 5 + 14);
    CU_ASSERT(drafts_for_tests(&problem, 1, log_draft, &log, &error));
    ASSERT_CONTAINS(log.lines.data, "large [7,7,null,7,null,7]\n");
    ASSERT_CONTAINS(log.lines.data, "large [7,null,7,null,7,null,7]\n");
    ASSERT_CONTAINS(log.lines.data, "large [7,7,7,7]\n");
    buffer_free(&log.lines);
}
