#include "unit.h"

#include "toolchain/build/expansion.h"
#include "toolchain/link/imports.h"
#include "toolchain/messages.h"
#include "toolchain/source/prelude.h"
#include "toolchain/source/tokenize.h"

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

TEST(the_prelude_is_the_same_whatever_names_a_source_uses) {
    SCOPED_ARENA arena = {0};
    bool follows_headers;
    const char *first =
        prelude_text(&(Source){.text = bytes_of("int x = INT_MAX;")}, &(Prelude){0}, &arena, &follows_headers);
    ASSERT_TEXT(prelude_text(&(Source){.text = bytes_of("typedef int bool;")}, &(Prelude){0}, &arena, &follows_headers),
                first);
    CU_ASSERT(follows_headers);
}

TEST(expanded_code_keeps_its_file_and_line) {
    SCOPED_ARENA arena = {0};
    Source source = {.name = "a.c", .others = &(Source){.name = "a.h"}, .other_count = 1};
    Expansion expansion;
    expansion_read(bytes_of("# 1 \"/usr/include/stdio.h\" 1 3\nint puts();\n# 2 \"submission-1.c\"\nint h;\n"
                            "# 3 \"submission.c\" 2\nint a =\n# 3 \"submission.c\" 3 4\n1\n\nint b;\n"),
                   &source, 0, &arena, &expansion);
    ASSERT_TEXT(expansion.files[0].data, "\n\nint a = 1 \n\nint b; ");
    ASSERT_TEXT(expansion.files[1].data, "\nint h; ");
    CU_ASSERT_PTR_NULL(strstr(expansion.all.data, "puts"));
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
