#include "unit.h"

#include "base/random.h"
#include "batch/sheet.h"
#include "report/quote.h"

static const char *random_text(Random *random, const char *alphabet, Arena *arena) {
    size_t length = (size_t)random_range(random, 0, 12);
    char *text = arena_alloc(arena, length + 1, 1);
    for (size_t i = 0; i < length; i++)
        text[i] = alphabet[random_range(random, 0, (int64_t)strlen(alphabet) - 1)];
    return text;
}

TEST(cells_that_we_quote_are_read_back) {
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        SCOPED_ARENA arena = {0};
        SCOPED_BUFFER row = {0};
        const char *cell = random_text(&random, "a,;\"'", &arena);
        buffer_puts(&row, "first,");
        quote_csv(&row, cell);
        buffer_puts(&row, ",last\n");
        Sheet sheet;
        Error error;
        REQUIRE(sheet_parse(buffer_view(&row), &arena, &sheet, &error));
        REQUIRE(sheet.count == 1 && sheet.rows[0].count == 3);
        ASSERT_TEXT(sheet.rows[0].cells[1], cell);
    }
}

TEST(any_text_is_a_sheet_or_has_an_open_quote) {
    Random random = {2};
    for (int round = 0; round < 3000; round++) {
        SCOPED_ARENA arena = {0};
        const char *start = round % 4 ? "" : "sep=";
        const char *text = arena_printf(&arena, "%s%s", start, random_text(&random, "a,;\t\" \r\n", &arena));
        Sheet sheet;
        Error error;
        REQUIRE(sheet_parse(bytes_of(text), &arena, &sheet, &error) ||
                (strchr(text, '"') && strstr(error.message, "never closed")));
    }
}
