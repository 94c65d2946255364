/* The main that is written around a solution, built and run. */
#include "../fuzz/targets.h"
#include "problem/caller.h"
#include "toolchain/call.h"
#include "unit.h"
#include "value/literal.h"

static const Limits LIMITS = {.cpu_ms = 20000, .wall_ms = 20000, .memory_kib = 64 * 1024, .output_bytes = 1 << 20};

static const struct {
    const char *signature, *source, *input, *output;
} CASES[] = {
    {"tree > tree", "struct TreeNode *f(struct TreeNode *a) { return a->right; }", "[1,null,-2,null,3]",
     "3\n-2 null 3 \n"},
    {"list[] > list", "struct ListNode *f(struct ListNode **a, int n) { return a[0] ? 0 : a[n - 1]; }", "[[],[4,5]]",
     "2\n4 5 \n"},
    {"string[][] char > string",
     "const char *f(char ***a, int n, int *m, char b) { *a[0][m[0] - 1] = b; return a[0][1]; }",
     "[[\"\",\"x\\\"?\\\\\"]], \"'\"", "'\"?\\\n"},
    {"long[] bool > long", "#define int long long\nint f(long *a, signed n, _Bool b) { return a[n - b]; }",
     "[-9223372036854775808], true", "-9223372036854775808\n"},
    {"int calls > replies",
     "int sum; void *f(int a) { sum = a; return &sum; } void boxPut(int *o, int k, char *w) { *o += k + w[2]; }\n"
     "int boxGet(int *o, int k) { return *o + k; } int boxPop(int *o) { return *o; } void boxFree(int *o) {}",
     "[\"Box\",\"put\",\"get\",\"pop\"] [[2],[10,\"ab\"],[100],[]]", "null\nnull\n112\ntrue\n"},
};

static const char *output_of(Toolchain *toolchain, size_t index, Arena *arena) {
    SCOPED_BUFFER text = {0};
    Signature signature;
    Value *arguments;
    Error error = {0};
    if (!signature_from_line(bytes_of(CASES[index].signature), arena, &signature) ||
        !literal_read_arguments(&signature, bytes_of(CASES[index].input), arena, &arguments, &error))
        return arena_strdup(arena, error.message);
    for (size_t i = 0; i < signature.parameter_count; i++)
        ((Parameter *)signature.parameters)[i].size_name = arena_printf(arena, "size%zu", i);
    buffer_puts(&text, CASES[index].source);
    caller_write(&signature, "f", arguments, &text);
    Source source = source_from_bytes("debug.c", buffer_view(&text), arena);
    BuildRequest request = {.source = &source, .signature = &signature, .style = STYLE_STDIN};
    Build build;
    Call call;
    if (!toolchain_build(toolchain, &request, arena, &build, &error))
        return arena_strdup(arena, error.message);
    bool ran = build.compiled && !*build.output &&
               program_call(&build.program, bytes_of(""), LIMITS, NULL, arena, &call, &error);
    program_close(&build.program);
    return ran ? arena_copy(arena, call.answer.data, call.answer.size) : build.output;
}

TEST(a_caller_builds_any_input_and_prints_the_answer) {
    SCOPED_ARENA arena = {0};
    Toolchain *toolchain;
    Error error;
    REQUIRE(toolchain_open((SandboxOptions){0}, &toolchain, &error));
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        ASSERT_TEXT(output_of(toolchain, i, &arena), CASES[i].output);
    toolchain_close(toolchain);
}
