#include "base/json.h"
#include "base/parallel.h"
#include "base/random.h"
#include "base/spelling.h"
#include "base/text.h"
#include "unit.h"

#include <stdatomic.h>

TEST(printable_text_is_valid_and_has_no_control_characters) {
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        SCOPED_ARENA arena = {0};
        char raw[24];
        for (size_t i = 0; i < sizeof raw; i++)
            raw[i] = (char)random_next(&random);
        Bytes shown = bytes_of(text_printable((Bytes){raw, sizeof raw}, round % 40, &arena));
        CU_ASSERT_EQUAL(text_valid_prefix(shown), shown.size);
        for (size_t i = 0; i < shown.size; i++)
            CU_ASSERT((unsigned char)shown.data[i] >= ' ' || shown.data[i] == '\n' || shown.data[i] == '\t');
    }
}

TEST(a_quoted_word_survives_a_shell) {
    SCOPED_BUFFER out = {0};
    text_shell_quote(&out, "it's $HOME");
    ASSERT_TEXT(out.data, "'it'\\''s $HOME'");
}

TEST(only_a_close_name_is_suggested) {
    const char *names[] = {"jump", "tiles", "tiles-pass"};
    ASSERT_TEXT(spelling_nearest("tile", names, 3), "tiles");
    CU_ASSERT_PTR_NULL(spelling_nearest("knapsack", names, 3));
}

TEST(json_that_the_library_would_let_through_is_refused) {
    const char *refused[] = {"{} x", "{\"a\":1,\"a\":2}", "\"\\u0000\"", "\"\xff\"", "[1,"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        SCOPED_JSON json = NULL;
        Error error;
        CU_ASSERT(!json_parse(bytes_of(refused[i]), &json, &error) && error.kind == ERROR_INPUT);
    }
}

TEST(an_adopted_arena_keeps_its_pointers) {
    SCOPED_ARENA keeper = {0};
    Arena donor = {0};
    const char *text = arena_strdup(&donor, "kept");
    arena_adopt(&keeper, &donor);
    arena_free(&donor);
    ASSERT_TEXT(text, "kept");
}

static bool fail_from_forty(void *context, size_t index, Error *error) {
    atomic_fetch_add((atomic_size_t *)context, index < 40 ? index : 0);
    return index < 40 || fail_input(error, "step %zu", index);
}

TEST(parallel_steps_run_once_and_the_earliest_failure_is_returned) {
    atomic_size_t sum = 0;
    Error error;
    CU_ASSERT_FALSE(parallel_for(100, 8, fail_from_forty, &sum, &error));
    ASSERT_TEXT(error.message, "step 40");
    CU_ASSERT_EQUAL(sum, 39 * 40 / 2);
}
