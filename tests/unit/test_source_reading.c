#include "unit.h"

#include "toolchain/link/imports.h"
#include "toolchain/messages.h"
#include "toolchain/source/prelude.h"
#include "toolchain/source/tokenize.h"

static const char *prelude_of(const char *source, Prelude prelude, Arena *arena) {
    return prelude_text(bytes_of(source), prelude, arena);
}

TEST(the_scanner_skips_comments_and_strings_and_counts_lines) {
    Bytes text = bytes_of("/* main(\n */ // main( \\\n main(\n\"main(\\\" main(\" '\"' main (");
    CU_ASSERT_EQUAL(scan_find(text, "main", "("), 4);
    CU_ASSERT_EQUAL(scan_find(text, "mai", NULL), 0);
}

TEST(the_scanner_finds_definitions_but_not_prototypes_calls_or_macros) {
    Scanner scanner = scan_start(bytes_of("#define m(x) {\nint p(int);\nint f(int (*g)(int)) { if (p(1)) {} }\n"
                                          "char *h(void)\n{}"));
    CU_ASSERT(scan_next_definition(&scanner) && token_is(scanner.token, "f"));
    CU_ASSERT(scan_next_definition(&scanner) && token_is(scanner.token, "h") && scanner.token.line == 4);
    CU_ASSERT_FALSE(scan_next_definition(&scanner));
}

TEST(a_name_is_among_others_only_as_a_whole_word) {
    CU_ASSERT(name_is_among("read", "fread readv read"));
    CU_ASSERT(name_is_among("a", " b a"));
    CU_ASSERT_FALSE(name_is_among("read", "fread readv rea d"));
    CU_ASSERT_FALSE(name_is_among("", "a b"));
}

TEST(common_functions_are_declared_without_reading_their_headers) {
    SCOPED_ARENA arena = {0};
    const char *prelude = prelude_of("int f() { free(malloc(INT_MAX)); return fmax(1, 2); }", PRELUDE_NEEDED, &arena);
    ASSERT_CONTAINS(prelude, "void *malloc(");
    ASSERT_CONTAINS(prelude, "double fmax(");
    ASSERT_CONTAINS(prelude, "#define INT_MAX");
    CU_ASSERT_PTR_NULL(strstr(prelude, "#include"));
    ASSERT_CONTAINS(prelude_of("int f() { return atoi(malloc(1)); }", PRELUDE_NEEDED, &arena), "#include <stdlib.h>");
}

TEST(what_a_source_declares_or_includes_is_left_to_it) {
    SCOPED_ARENA arena = {0};
    const char *source =
        "#include <string.h>\ntypedef int bool;\nint abs(int x) { bool b = strlen(0); return abs(b); }";
    const char *prelude = prelude_of(source, PRELUDE_NEEDED, &arena);
    CU_ASSERT(!strstr(prelude, "abs") && !strstr(prelude, "strlen") && !strstr(prelude, "#include"));
    prelude = prelude_of(source, PRELUDE_ALL, &arena);
    CU_ASSERT(strstr(prelude, "<stdlib.h>") && !strstr(prelude, "<stdbool.h>"));
}

TEST(messages_take_the_users_name_and_leave_out_the_shim) {
    SCOPED_ARENA arena = {0};
    Build build = {0};
    Bytes output = bytes_of("submission.c:3:7: warning: odd\n    3 | // submission.c:1\n"
                            "<grader>:2:1: error: ours\n    2 | __function\nsubmission.c:9:1: error: broken\n");
    messages_present(output, &(Source){.name = "my.c"}, &arena, &build);
    ASSERT_TEXT(build.output, "my.c:3:7: warning: odd\n    3 | // submission.c:1\nmy.c:9:1: error: broken\n");
    REQUIRE(build.message_count == 2);
    CU_ASSERT(build.messages[0].line == 3 && build.messages[0].column == 7 && !build.messages[0].is_error);
    CU_ASSERT(build.messages[1].line == 9 && build.messages[1].is_error);
    ErrorCounts counts = messages_count_errors(output);
    CU_ASSERT(counts.in_source == 1 && counts.mentions_shim && !counts.is_fatal);
}

TEST(only_plain_names_of_the_c_library_are_imported) {
    SCOPED_ARENA arena = {0};
    const char *refused[] = {"", "a\"\n.incbin", "a b", "1f", ".", "main", "grader_answer_send", "put_int"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        CU_ASSERT_PTR_NULL(import_for(refused[i], &(BuildRequest){0}, &arena));
    ASSERT_TEXT(import_for("put_int", &(BuildRequest){.is_problem_code = true}, &arena), "put_int");
    ASSERT_TEXT(import_for("malloc", &(BuildRequest){0}, &arena), "grader_malloc");
    ASSERT_TEXT(import_for("memcpy", &(BuildRequest){0}, &arena), "memcpy");
    ASSERT_TEXT(import_for("memcpy", &(BuildRequest){.flavor = FLAVOR_COUNTED}, &arena), "grader_counted_memmove");
}
