#include "store/server/served.h"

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
