#include "analysis/edits/operands.h"
#include "analysis/edits/schema.h"
#include "base/random.h"
#include "judge/fix/changed_lines.h"
#include "unit.h"

static const OutputSample SAMPLES[] = {{{"ann 1 2", 7}, {"The sum for ann is 3.50.\n", 25}},
                                       {{"bob 2 2", 7}, {"The sum for bob is 4.25.\n", 25}}};

/* Every repair that is found, as "before>after" between bars. The schema is written on the way. */
static const char *list_repairs(Bytes text, Arena *arena) {
    Source source = {.name = "a.c", .text = bytes_copy(arena, text)};
    SourceOutline outline = outline_source(source.text, arena);
    bool *is_wanted = memset(ARENA_NEW(arena, bool, outline.site_count), true, outline.site_count);
    RepairRequest request = {&source, &outline, is_wanted, SAMPLES, COUNT_OF(SAMPLES), false};
    Repairs repairs = repairs_find(&request, arena);
    bool *is_included = ARENA_NEW(arena, bool, repairs.count);
    Buffer list = {0};
    for (size_t i = 0; i < repairs.count; i++) {
        const Edit *edit = &repairs.items[i].edit;
        CU_ASSERT(edit->before.data >= source.text.data &&
                  edit->before.data + edit->before.size <= source.text.data + source.text.size);
        buffer_printf(&list, "|%.*s>%s|", (int)edit->before.size, edit->before.data, edit->after);
        is_included[i] = repairs.items[i].site != NO_SITE;
    }
    schema_write(&source, &outline, repairs, is_included, arena);
    repairs_of_syntax(&source, 1, arena);
    count_pointless_operands(&outline);
    return buffer_finish(&list, arena).data;
}

TEST(a_variable_is_replaced_only_by_one_of_its_kind_that_is_in_scope) {
    SCOPED_ARENA arena = {0};
    const char *found = list_repairs(
        bytes_of("int f(int *p, int n, double d) { int a = 0; for (int gone = 0; ; ) {} return a; int late; }"),
        &arena);
    CU_ASSERT(strstr(found, "|a>n|") != NULL);
    CU_ASSERT(!strstr(found, "|a>p|") && !strstr(found, "|a>d|") && !strstr(found, "|a>gone|") &&
              !strstr(found, "|a>late|"));
}

TEST(a_format_takes_its_wording_and_precision_from_the_expected_output_but_no_answer) {
    SCOPED_ARENA arena = {0};
    const char *found = list_repairs(bytes_of("f() { printf(\"Sum of %s: %f\\n\", s, x); puts(\"sum\"); }"), &arena);
    CU_ASSERT(strstr(found, ">\"The sum for %s is %.2f.\\n\"|") != NULL);
    CU_ASSERT(!strstr(found, "ann") && !strstr(found, "3.5"));
}

TEST(any_jumble_of_tokens_can_be_searched_for_repairs) {
    static const char *const pieces[] = {"(",      ")",       "[",
                                         "]",      "{",       "}",
                                         ";",      ";",       ",",
                                         "a",      "a",       "p",
                                         "1",      "*",       "&",
                                         "-",      "<",       "=",
                                         "++",     "->",      "?",
                                         ":",      "if (a)",  "else",
                                         "do",     "for (",   "1e",
                                         ".5",     "int ",    "struct",
                                         "case",   "return",  "printf(",
                                         "scanf(", "malloc(", "\"%d%\"",
                                         "\"",     "'",       "\n#define N 2\n"};
    Random random = {1};
    for (int round = 0; round < 600; round++) {
        SCOPED_ARENA arena = {0};
        SCOPED_BUFFER text = {0};
        buffer_puts(&text, round % 8 ? "int f(int a, char *p) { " : "");
        for (int64_t left = random_range(&random, 0, 14); left > 0; left--)
            buffer_printf(&text, "%s ", pieces[random_range(&random, 0, COUNT_OF(pieces) - 1)]);
        buffer_puts(&text, round % 5 ? "; }" : "");
        list_repairs(buffer_view(&text), &arena);
    }
}

TEST(changes_far_apart_are_two_edits_in_the_originals_line_numbers) {
    SCOPED_ARENA arena = {0};
    FixEdit edits[FIX_MOST_EDITS];
    REQUIRE(changed_lines(bytes_of("a\nb\nc\nd\ne"), bytes_of("a\nnew\nb\nc\ne"), &arena, edits) == 2);
    CU_ASSERT(edits[0].line == 2 && edits[0].removed_lines == 0 && edits[1].line == 4 && edits[1].added_lines == 0);
    ASSERT_TEXT(edits[0].after, "new");
    ASSERT_TEXT(edits[1].before, "d");
}
