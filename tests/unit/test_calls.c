/* Real builds and calls, below the judge. */
#include "unit.h"

#include "base/json.h"
#include "runtime/protocol.h"
#include "toolchain/call.h"
#include "value/literal.h"
#include "value/wire.h"

#include <stdlib.h>

enum { BATCH_SIZE = 40 };

static const Limits LIMITS = {.cpu_ms = 20000, .wall_ms = 20000, .memory_kib = 64 * 1024, .output_bytes = 1 << 20};
static const char *const COMPILERS[] = {"gcc", "clang"};

typedef struct {
    Arena arena;
    Toolchain *toolchain;
    Signature signature;
    Program program;
} Bench;

#define SCOPED_BENCH __attribute__((cleanup(bench_close))) Bench

static void bench_close(Bench *bench) {
    if (bench->program.toolchain)
        program_close(&bench->program);
    toolchain_close(bench->toolchain);
    arena_free(&bench->arena);
}

static bool bench_open(Bench *bench, const char *compiler) {
    Error error;
    setenv("GRADER_CC", compiler, 1);
    bool is_open = toolchain_open((SandboxOptions){0}, &bench->toolchain, &error);
    unsetenv("GRADER_CC");
    return is_open;
}

/* Declares `result f(parameter x)`. */
static bool declare(Bench *bench, const char *result, const char *parameter) {
    Error error;
    Parameter *x = ARENA_NEW(&bench->arena, Parameter, 1);
    *x = (Parameter){.name = "x", .size_name = "xSize"};
    bench->signature = (Signature){.function = "f", .parameters = x, .parameter_count = 1};
    return type_parse(parameter, &x->type, &error) && type_parse(result, &bench->signature.result.type, &error);
}

static bool build(Bench *bench, const char *text, Flavor flavor) {
    Source source = source_from_bytes("test.c", bytes_of(text), &bench->arena);
    BuildRequest request = {.source = &source, .signature = &bench->signature, .flavor = flavor};
    Build built;
    Error error;
    if (bench->program.toolchain)
        program_close(&bench->program);
    if (!toolchain_build(bench->toolchain, &request, &bench->arena, &built, &error))
        return false;
    bench->program = built.program;
    if (!built.compiled)
        ASSERT_TEXT(built.message, text);
    return built.compiled;
}

static bool build_body(Bench *bench, const char *body) {
    SCOPED_BUFFER text = {0};
    signature_print(&bench->signature, &text);
    buffer_printf(&text, " { %s }", body);
    return build(bench, text.data, FLAVOR_PLAIN);
}

static Bytes wire_of(Bench *bench, const char *json) {
    Type type = bench->signature.parameters[0].type;
    cJSON *parsed = cJSON_Parse(json);
    Buffer wire = {0};
    Value value;
    Error error;
    if (value_from_json(type, parsed, &bench->arena, &value, &error))
        wire_write(type, value, &wire);
    cJSON_Delete(parsed);
    CU_ASSERT(wire.size > 0);
    return buffer_finish(&wire, &bench->arena);
}

static Call call(Bench *bench, Bytes input) {
    Call made = {0};
    Error error;
    CU_ASSERT(program_call(&bench->program, input, LIMITS, NULL, &bench->arena, &made, &error));
    return made;
}

/* How many calls at the start of a batch of the same input give `answer`. */
static size_t count_right(Bench *bench, Bytes input, BatchMode mode, Bytes answer) {
    Bytes inputs[BATCH_SIZE];
    for (size_t i = 0; i < BATCH_SIZE; i++)
        inputs[i] = input;
    Limits limits = LIMITS;
    limits.memory_kib *= bench->program.flavor == FLAVOR_SANITIZED ? 4 : 1;
    Batch batch = {0};
    Error error;
    CU_ASSERT(program_call_many(&bench->program, inputs, BATCH_SIZE, mode, limits, &bench->arena, &batch, &error));
    size_t right = 0;
    while (right < batch.answered && bytes_equal(batch.answers[right], answer))
        right++;
    return right;
}

TEST(every_type_goes_in_and_comes_out_alone_and_in_a_batch) {
    static const char *const SAMPLES[][2] = {{"int", "-2147483648"}, {"long long", "\"-9223372036854775807\""},
                                             {"bool", "true"},       {"double", "-0.1"},
                                             {"char", "\"#\""},      {"string", "\"a b\""}};
    static const char *const RANKS[][3] = {
        {"", "%s", "return x;"},
        {"[]", "[%1$s,%1$s]", "*returnSize = xSize; return x;"},
        {"[][]", "[[%1$s],[],[%1$s,%1$s]]", "*returnSize = xSize; *returnColumnSizes = xColSize; return x;"}};
    SCOPED_BENCH bench = {0};
    REQUIRE(bench_open(&bench, "gcc"));
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        for (size_t rank = 0; rank < COUNT_OF(RANKS); rank++) {
            const char *type = arena_printf(&bench.arena, "%s%s", SAMPLES[i][0], RANKS[rank][0]);
            REQUIRE(declare(&bench, type, type) && build_body(&bench, RANKS[rank][2]));
            Bytes wire = wire_of(&bench, arena_printf(&bench.arena, RANKS[rank][1], SAMPLES[i][1]));
            CU_ASSERT(bytes_equal(call(&bench, wire).answer, wire));
            CU_ASSERT_EQUAL(count_right(&bench, wire, BATCH_RESET, wire), BATCH_SIZE);
        }
    }
}

TEST(an_output_parameter_starts_as_zeros_and_is_the_answer) {
    SCOPED_BENCH bench = {0};
    REQUIRE(bench_open(&bench, "gcc") && declare(&bench, "long long[]", "long long[]"));
    bench.signature.result.output_name = "out";
    bench.signature.result.output_length = 3;
    REQUIRE(build_body(&bench, "out[2] += x[0];"));
    CU_ASSERT_EQUAL(count_right(&bench, wire_of(&bench, "[7]"), BATCH_RESET, wire_of(&bench, "[0,0,7]")), BATCH_SIZE);
}

TEST(a_result_that_cannot_be_read_gets_a_complaint) {
    SCOPED_BENCH bench = {0};
    REQUIRE(bench_open(&bench, "gcc") && declare(&bench, "string[][]", "int"));
    REQUIRE(build_body(&bench, "static char *row[1], **rows[] = {row}; static int widths[] = {1};"
                               "*returnSize = x ? 1 : -1; if (x > 2) *returnColumnSizes = widths;"
                               "return x == 1 ? 0 : rows;"));
    const char *complaints[] = {"negative size", "NULL for an array", "*returnColumnSizes", "NULL for a string"};
    for (int x = 0; x < 4; x++) {
        Call made = call(&bench, (Bytes){(const char *)&x, sizeof x});
        CU_ASSERT_FALSE(made.answered);
        ASSERT_CONTAINS(made.complaint, complaints[x]);
    }
}

/* It gives 6 only in a fresh process, and leaks so much that a batch must free for it. */
#define STATEFUL                                                                                                       \
    "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"                                                   \
    "int small = 1, zero, large[1 << 20], filled[1 << 16] = {[40000] = 1}, made; char *volatile leak;\n"               \
    "__attribute__((constructor)) static void start(void) { made++; }\n"                                               \
    "static int next(void) { static int calls; leak = memset(malloc(2 << 20), 1, 2 << 20);\n"                          \
    "int drawn = rand(); srand(1); int fresh = drawn == rand();\n"                                                     \
    "return small++ + zero++ + large[0]++ + ++large[500000] + filled[40000]++ + ++calls + made + fresh; }\n"

TEST(a_batch_gives_each_call_a_fresh_start_in_both_styles) {
    for (size_t i = 0; i < COUNT_OF(COMPILERS); i++) {
        SCOPED_BENCH bench = {0};
        REQUIRE(bench_open(&bench, COMPILERS[i]) && declare(&bench, "int", "int"));
        for (Flavor flavor = FLAVOR_PLAIN; flavor <= FLAVOR_SANITIZED; flavor++) {
            REQUIRE(build(&bench, STATEFUL "int f(int x) { puts(\"noise\"); return x + next(); }", flavor));
            CU_ASSERT_EQUAL(count_right(&bench, wire_of(&bench, "1"), BATCH_RESET, wire_of(&bench, "7")), BATCH_SIZE);
            CU_ASSERT_EQUAL(count_right(&bench, wire_of(&bench, "1"), BATCH_SHARED, wire_of(&bench, "7")), 1);
            REQUIRE(build(&bench, STATEFUL "int main() { printf(\"%c%d\", getchar(), next()); exit(0); }", flavor));
            CU_ASSERT_FALSE(bench.program.needs_own_process);
            CU_ASSERT_EQUAL(count_right(&bench, bytes_of("ab, unread"), BATCH_RESET, bytes_of("a6")), BATCH_SIZE);
        }
    }
}

TEST(a_program_ends_in_a_batch_as_it_does_alone) {
    SCOPED_BENCH bench = {0};
    REQUIRE(bench_open(&bench, "gcc") && declare(&bench, "int", "int"));
    REQUIRE(build(&bench,
                  "void b(void) { putchar('b'); } void c(void) { putchar('c'); }\n"
                  "__attribute__((destructor)) void d(void) { putchar('d'); }\n"
                  "int main() { atexit(c); atexit(b); putchar('a'); fflush(stdout);\n"
                  "if (getchar() == 'q') putchar('x'), _Exit(0); }",
                  FLAVOR_PLAIN));
    const char *const cases[][2] = {{"q", "a"}, {"r", "abcd"}};
    CU_ASSERT_FALSE(bench.program.needs_own_process);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CU_ASSERT(bytes_equal(call(&bench, bytes_of(cases[i][0])).answer, bytes_of(cases[i][1])));
        CU_ASSERT_EQUAL(count_right(&bench, bytes_of(cases[i][0]), BATCH_RESET, bytes_of(cases[i][1])), BATCH_SIZE);
    }
}

TEST(a_program_that_goes_round_the_streams_gets_a_process_for_each_input) {
    SCOPED_BENCH bench = {0};
    REQUIRE(bench_open(&bench, "gcc") && declare(&bench, "int", "int"));
    REQUIRE(build(&bench, "#include <sys/mman.h>\nint main() { putchar(*(char *)mmap(0, 1, 1, MAP_PRIVATE, 0, 0)); }",
                  FLAVOR_PLAIN));
    CU_ASSERT_EQUAL(count_right(&bench, bytes_of("xy"), BATCH_RESET, bytes_of("x")), BATCH_SIZE);
}

TEST(a_batch_keeps_the_answers_before_a_crash) {
    SCOPED_BENCH bench = {0};
    REQUIRE(bench_open(&bench, "gcc") && declare(&bench, "int", "int"));
    REQUIRE(build_body(&bench, "static int calls; if (++calls == 4) abort(); return x;"));
    CU_ASSERT_EQUAL(count_right(&bench, wire_of(&bench, "5"), BATCH_SHARED, wire_of(&bench, "5")), 3);
}

TEST(decoding_stops_at_what_the_driver_would_not_write) {
    const uint32_t words[] = {RECORD_ANSWER, 4, 7, RECORD_ANSWER, 0, RECORD_ANSWER, 5, 7};
    const uint32_t foreign[] = {1, 4, 7, RECORD_ANSWER, 0};
    Bytes answers[4];
    const char *complaint;
    CU_ASSERT_EQUAL(channel_decode((Bytes){(const char *)words, sizeof words}, answers, 4, &complaint), 2);
    CU_ASSERT(answers[0].size == 4 && answers[1].size == 0 && !complaint);
    CU_ASSERT_EQUAL(channel_decode((Bytes){(const char *)words, sizeof words}, answers, 1, &complaint), 1);
    CU_ASSERT_EQUAL(channel_decode((Bytes){(const char *)foreign, sizeof foreign}, answers, 4, &complaint), 0);
}
