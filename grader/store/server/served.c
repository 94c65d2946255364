#include "store/server/served.h"

#include "base/buffer.h"

enum { ROWS_PER_STATEMENT = 64 };

bool served_list(Database *database, Arena *arena, ServedChoice **choices, size_t *count, Error *error) {
    SqlRows rows;
    if (!database_query(database, SQL_PLAIN("SELECT problem, is_served FROM served"), arena, &rows, error))
        return false;
    *choices = ARENA_NEW(arena, ServedChoice, rows.count);
    *count = rows.count;
    for (size_t row = 0; row < rows.count; row++)
        (*choices)[row] = (ServedChoice){cell_text(&rows, row, 0), cell_integer(&rows, row, 1)};
    return true;
}

bool served_choose(Database *database, ServedChoice choice, Error *error) {
    Sql choose = SQL("INSERT INTO served VALUES ($1, $2) ON CONFLICT (problem) DO UPDATE SET is_served = $2",
                     sql_text(choice.problem), sql_integer(choice.is_served));
    return database_change(database, choose, NULL, error);
}

bool served_choose_all(Database *database, const char *const *problems, size_t count, Error *error) {
    for (size_t done = 0; done < count;) {
        SCOPED_BUFFER text = {0};
        SqlValue values[ROWS_PER_STATEMENT];
        size_t rows = 0;
        buffer_puts(&text, "INSERT INTO served VALUES");
        for (; rows < ROWS_PER_STATEMENT && done < count; rows++) {
            buffer_printf(&text, "%s ($%zu, 1)", rows > 0 ? "," : "", rows + 1);
            values[rows] = sql_text(problems[done++]);
        }
        buffer_puts(&text, " ON CONFLICT (problem) DO UPDATE SET is_served = 1");
        if (!database_change(database, (Sql){text.data, values, rows}, NULL, error))
            return false;
    }
    return true;
}
