#include "store/driver.h"

#include <poll.h>
#include <stdlib.h>

static const char *const CHANNEL_NAMES[] = {[CHANNEL_WORK] = "grader_work", [CHANNEL_UPDATES] = "grader_news"};

void database_close(Database **database) {
    if (*database)
        (*database)->driver->close(*database);
    *database = NULL;
}

const Dialect *database_dialect(const Database *database) { return &database->driver->dialect; }

bool database_query(Database *database, Sql sql, Arena *arena, SqlRows *rows, Error *error) {
    *rows = (SqlRows){0};
    return database->driver->query(database, sql, arena, rows, error);
}

bool database_change(Database *database, Sql sql, int64_t *changed, Error *error) {
    SCOPED_ARENA scratch = {0};
    SqlRows rows;
    if (!database_query(database, sql, &scratch, &rows, error))
        return false;
    if (changed)
        *changed = rows.changed;
    return true;
}

bool database_integer(Database *database, Sql sql, int64_t *integer, Error *error) {
    SCOPED_ARENA scratch = {0};
    SqlRows rows;
    if (!database_query(database, sql, &scratch, &rows, error))
        return false;
    *integer = rows.count ? cell_integer(&rows, 0, 0) : 0;
    return true;
}

bool database_script(Database *database, const char *script, Error *error) {
    return database->driver->script(database, script, error);
}

bool database_begin(Database *database, Commit commit, Error *error) {
    if (!database_script(database, database->driver->begin[commit], error))
        return database_end(database, false, error);
    database->in_transaction = true;
    return true;
}

bool database_end(Database *database, bool succeeded, Error *error) {
    bool committed = succeeded && database_script(database, database->driver->commit, error);
    if (!committed) {
        Error ignored;
        database->in_transaction = true; /* a lost connection need not come back for this */
        database_script(database, database->driver->rollback, &ignored);
    }
    database->in_transaction = false;
    return committed;
}

void database_notify(Database *database, Channel channel, const char *message) {
    database->driver->notify(database, CHANNEL_NAMES[channel], message);
}

void database_listen(Database *database, Channel channel, int timeout_ms, Arena *arena, const char ***messages,
                     size_t *count) {
    *messages = NULL;
    *count = 0;
    struct pollfd source = {.fd = database->driver->subscribe(database, CHANNEL_NAMES[channel]), .events = POLLIN};
    database->driver->receive(database, arena, messages, count);
    if (*count == 0 && poll(&source, 1, timeout_ms) > 0)
        database->driver->receive(database, arena, messages, count);
}

const char *cell_text(const SqlRows *rows, size_t row, size_t column) {
    return rows->cells[row * rows->width + column].data;
}

Bytes cell_bytes(const SqlRows *rows, size_t row, size_t column) {
    return cell_text(rows, row, column) ? rows->cells[row * rows->width + column] : bytes_of("");
}

int64_t cell_integer(const SqlRows *rows, size_t row, size_t column) {
    const char *text = cell_text(rows, row, column);
    return text ? strtoll(text, NULL, 10) : 0;
}
