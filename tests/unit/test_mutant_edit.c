#include "analysis/edits/mistakes.h"
#include "base/buffer.h"
#include "unit.h"

/* The edits of one kind, as "before>after" with a bar after each. */
static const char *list_edits(const char *text, const char *kind, Arena *arena) {
    SCOPED_BUFFER list = {0};
    Source source = {.name = "a.c", .text = bytes_of(text)};
    Edit *edits = NULL;
    size_t count = 0;
    mistakes_find(&source, arena, &edits, &count);
    for (size_t i = 0; i < count; i++)
        if (!kind || strcmp(edits[i].kind, kind) == 0)
            buffer_printf(&list, "%.*s>%s|", (int)edits[i].before.size, edits[i].before.data, edits[i].after);
    return buffer_finish(&list, arena).data;
}

TEST(comments_text_and_preprocessor_lines_are_left_alone) {
    SCOPED_ARENA arena = {0};
    const char *text = "#include <a.h>\n#define X 1 + \\\n 2\n{ /* a < 1 */ // b + 2\n return \"3 \\\" < 4\"['5']; }";
    ASSERT_TEXT(list_edits(text, NULL, &arena), "");
}

TEST(operators_are_read_whole) {
    SCOPED_ARENA arena = {0};
    ASSERT_TEXT(list_edits("{ return a->b++ * c; char *p; }", "operator", &arena), "++>--|*>+|");
}

TEST(constants_move_by_one_and_keep_their_suffix) {
    SCOPED_ARENA arena = {0};
    ASSERT_TEXT(list_edits("{ return 0 + 7LL + 1.5 + 1e9; }", "constant", &arena), "0>(-1)|0>1|7LL>6LL|7LL>8LL|");
}

TEST(bounds_move_by_one) {
    SCOPED_ARENA arena = {0};
    ASSERT_TEXT(list_edits("{ while (i < n) {} }", "bound", &arena), "<><=|n>n - 1|n>n + 1|");
}

TEST(a_type_of_several_words_is_narrowed_whole) {
    SCOPED_ARENA arena = {0};
    ASSERT_TEXT(list_edits("long long int total;", "type", &arena), "long long int>int|long long int>float|");
}

TEST(only_statements_that_do_something_are_dropped) {
    SCOPED_ARENA arena = {0};
    const char *text = "{ T a; T *p; for (i = 0; i; i++) a = f(b); if (a) *p = a; else continue; free(p); return a; }";
    ASSERT_TEXT(list_edits(text, "statement", &arena), "a = f(b);>;|*p = a;>;|continue;>;|");
}

TEST(an_edit_knows_its_line_and_changes_nothing_else) {
    SCOPED_ARENA arena = {0};
    Source source = {.name = "a.c", .text = bytes_of("/*\n*/ {\nreturn a+-b; }")};
    Edit *edits = NULL;
    size_t count = 0;
    mistakes_find(&source, &arena, &edits, &count);
    REQUIRE(count == 2);
    CU_ASSERT_EQUAL(edits[0].line, 3);
    ASSERT_TEXT(edits_apply(edits, 1, &arena).text.data, "/*\n*/ {\nreturn a - -b; }");
    ASSERT_TEXT(bytes_copy(&arena, edit_show(&edits[1], &arena)).data, "return a++b; }");
}

TEST(every_prefix_of_a_file_can_be_read) {
    const char *text = "#if \\\n}) long long f() { a = \"\\\"\" '\\'' /* x */ * 2; // y\n if (a <<= b) c--; }";
    for (size_t size = 0; size <= strlen(text); size++) {
        SCOPED_ARENA arena = {0};
        Source source = {.name = "a.c", .text = bytes_copy(&arena, (Bytes){text, size})};
        Edit *edits = NULL;
        size_t count = 0;
        mistakes_find(&source, &arena, &edits, &count);
        for (size_t i = 0; i < count; i++)
            CU_ASSERT(edits[i].before.data + edits[i].before.size <= source.text.data + size);
    }
}
