#include "store/server/store.h"

#include "base/buffer.h"
#include "base/file.h"
#include "store/schema.h"
#include "store/server/accounts.h"

#include <inttypes.h>
#include <string.h>

enum { COPY_BATCH_ROWS = 64 };

typedef struct {
    const char *name;
    const char *key; /* the integer that orders its rows; "id" is made by the database */
} Table;

/* Each refers only to those before it. */
static const Table TABLES[] = {
    {"settings", NULL}, {"users", "id"}, {"tokens", "id"},      {"submissions", "id"},  {"contents", "submission_id"},
    {"attempts", NULL}, {"jobs", "id"},  {"assignments", "id"}, {"participants", NULL}, {"served", NULL},
};

static const char FORMAT_1[] =
    "{prelude}; CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);"
    "CREATE TABLE users (id {id}, name TEXT{bytewise} NOT NULL UNIQUE, password_hash TEXT,"
    " created_at BIGINT NOT NULL, removed_at BIGINT);"
    "CREATE TABLE tokens (id {id}, user_id BIGINT NOT NULL REFERENCES users, kind TEXT NOT NULL,"
    " hash TEXT NOT NULL UNIQUE, label TEXT NOT NULL, created_at BIGINT NOT NULL, expires_at BIGINT);"
    "CREATE TABLE submissions (id {id}, user_id BIGINT NOT NULL REFERENCES users, problem TEXT{bytewise} NOT NULL,"
    " name TEXT NOT NULL, style TEXT, request_key TEXT, submitted_at BIGINT NOT NULL, verdict TEXT, score BIGINT);"
    /* Apart, so that lists read small rows. */
    "CREATE TABLE contents (submission_id BIGINT PRIMARY KEY REFERENCES submissions, source TEXT NOT NULL,"
    " report TEXT);"
    /* Counted as they come, so that the scoreboard costs the same however many submissions there are. */
    "CREATE TABLE attempts (user_id BIGINT NOT NULL REFERENCES users, problem TEXT{bytewise} NOT NULL,"
    " total BIGINT NOT NULL, PRIMARY KEY (user_id, problem));"
    /* Only unfinished work: see queue.c. */
    "CREATE TABLE jobs (id {id}, lane BIGINT NOT NULL, turn BIGINT NOT NULL,"
    " submission_id BIGINT UNIQUE REFERENCES submissions, question TEXT, answer TEXT, created_at BIGINT NOT NULL,"
    " state TEXT NOT NULL DEFAULT 'queued', claims BIGINT NOT NULL DEFAULT 0, worker TEXT, lease BIGINT,"
    " lease_ends_at BIGINT, stage TEXT, done BIGINT, total BIGINT);"
    "CREATE INDEX tokens_by_user ON tokens (user_id);"
    "CREATE INDEX submissions_by_user ON submissions (user_id, id);"
    "CREATE INDEX submissions_by_problem ON submissions (problem, id);"
    "CREATE INDEX submissions_by_both ON submissions (user_id, problem, id);"
    "CREATE INDEX submissions_by_score ON submissions (user_id, problem, score DESC, id) WHERE score IS NOT NULL;"
    "CREATE UNIQUE INDEX submissions_by_key ON submissions (user_id, request_key) WHERE request_key IS NOT NULL;"
    "CREATE INDEX jobs_by_turn ON jobs (state, turn, id);"
    "CREATE INDEX jobs_by_lane ON jobs (lane, state, turn);"
    "INSERT INTO settings VALUES ('format', '1');"
    "INSERT INTO users (name, created_at) VALUES ('" OWNER_NAME "', now_ms())";

/* An assignment_id of 0 stands for none. A user from format 1 has no name_key: see accounts.c. */
static const char FORMAT_2[] =
    "CREATE TABLE assignments (id {id}, name TEXT NOT NULL UNIQUE, definition TEXT NOT NULL, provided TEXT,"
    " is_released BIGINT NOT NULL DEFAULT 0);"
    "CREATE TABLE participants (assignment_id BIGINT NOT NULL REFERENCES assignments,"
    " user_id BIGINT NOT NULL REFERENCES users, is_invited BIGINT NOT NULL DEFAULT 0, started_at BIGINT, terms TEXT,"
    " PRIMARY KEY (assignment_id, user_id));"
    "CREATE TABLE served (problem TEXT PRIMARY KEY, is_served BIGINT NOT NULL);"
    "ALTER TABLE users ADD COLUMN name_key TEXT;"
    "ALTER TABLE users ADD COLUMN stored_bytes BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE tokens ADD COLUMN assignment_id BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE submissions ADD COLUMN assignment_id BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE submissions ADD COLUMN is_partial BIGINT NOT NULL DEFAULT 0;"
    "UPDATE users SET stored_bytes = (SELECT coalesce(sum(length(source) + 16384), 0) FROM submissions"
    " JOIN contents ON submission_id = submissions.id WHERE user_id = users.id);"
    "CREATE UNIQUE INDEX users_by_key ON users (name_key);"
    "CREATE INDEX submissions_by_assignment ON submissions (assignment_id, user_id, problem);"
    "CREATE INDEX submissions_by_verdict ON submissions (verdict, id);"
    "CREATE INDEX partial_submissions ON submissions (problem) WHERE is_partial = 1";

static const char *const MIGRATIONS[] = {FORMAT_1, FORMAT_2};
static const Schema SCHEMA = {.migrations = MIGRATIONS, .migration_count = COUNT_OF(MIGRATIONS)};

static bool has_id(const Table *table) { return table->key && strcmp(table->key, "id") == 0; }

const char *database_file(const char *folder, Arena *arena) {
    /* SQLite may read a relative name that starts with "file:" as a URI. */
    return arena_printf(arena, "%s%s/server.db", folder[0] == '/' ? "" : "./", folder);
}

bool database_open(DatabasePlace place, Database **database, Error *error) {
    if (place.url)
        return database_open_postgres(place.url, "store", database, error);
    SCOPED_ARENA scratch = {0};
    if (folder_make(place.folder, 0700, error))
        return database_open_sqlite(database_file(place.folder, &scratch), "store", ERROR_INTERNAL, database, error);
    error->kind = ERROR_INPUT;
    return false;
}

bool store_open(DatabasePlace place, Database **database, Error *error) {
    SCOPED_DATABASE opened = NULL;
    if (!database_open(place, &opened, error))
        return false;
    if (!schema_apply(opened, &SCHEMA, false, error)) {
        if (error->kind != ERROR_INPUT)
            error_add_context(error, "cannot set up the store, which needs a database of its own that it may write to");
        error->kind = ERROR_INPUT;
        return false;
    }
    *database = opened;
    opened = NULL;
    return true;
}

bool store_get_setting(Database *database, const char *name, Arena *arena, const char **value, Error *error) {
    SqlRows rows;
    if (!database_query(database, SQL("SELECT value FROM settings WHERE name = $1", sql_text(name)), arena, &rows,
                        error))
        return false;
    *value = rows.count ? cell_text(&rows, 0, 0) : NULL;
    return true;
}

bool store_set_setting(Database *database, const char *name, const char *value, Error *error) {
    Sql set = SQL("INSERT INTO settings VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
                  sql_text(name), sql_text(value));
    return database_change(database, set, NULL, error);
}

bool store_forget_settings(Database *database, const char *prefix, Error *error) {
    return database_change(database, SQL("DELETE FROM settings WHERE name LIKE $1 || '%'", sql_text(prefix)), NULL,
                           error);
}

bool store_keep_setting(Database *database, const char *name, const char *first_value, Arena *arena, const char **value,
                        Error *error) {
    Sql set = SQL("INSERT INTO settings VALUES ($1, $2) ON CONFLICT DO NOTHING", sql_text(name), sql_text(first_value));
    return database_change(database, set, NULL, error) && store_get_setting(database, name, arena, value, error);
}

static bool insert_rows(Database *target, const Table *table, const SqlRows *rows, Arena *arena, Error *error) {
    SCOPED_BUFFER insert = {0};
    buffer_printf(&insert, "INSERT INTO %s VALUES ($1", table->name);
    for (size_t column = 1; column < rows->width; column++)
        buffer_printf(&insert, ", $%zu", column + 1);
    buffer_putc(&insert, ')');
    SqlValue *values = ARENA_NEW(arena, SqlValue, rows->width);
    for (size_t row = 0; row < rows->count; row++) {
        for (size_t column = 0; column < rows->width; column++)
            values[column] = sql_text(cell_text(rows, row, column));
        if (!database_change(target, (Sql){insert.data, values, rows->width}, NULL, error))
            return false;
    }
    return true;
}

static bool copy_table(Database *source, Database *target, const Table *table, Error *error) {
    int64_t last_key = 0;
    for (bool more = true; more;) {
        SCOPED_ARENA scratch = {0};
        const char *select = table->key
                                 ? arena_printf(&scratch, "SELECT * FROM %s WHERE %s > %" PRId64 " ORDER BY 1 LIMIT %d",
                                                table->name, table->key, last_key, COPY_BATCH_ROWS)
                                 : arena_printf(&scratch, "SELECT * FROM %s", table->name);
        SqlRows rows;
        if (!database_query(source, SQL_PLAIN(select), &scratch, &rows, error) ||
            !insert_rows(target, table, &rows, &scratch, error))
            return fail_within(error, "cannot copy the table %s", table->name);
        more = table->key && rows.count > 0;
        if (more)
            last_key = cell_integer(&rows, rows.count - 1, 0);
    }
    const char *resume = database_dialect(target)->resume_counts;
    return !resume || !has_id(table) ||
           database_change(target, SQL(resume, sql_text(table->name), sql_integer(last_key)), NULL, error);
}

static bool copy_tables(Database *source, Database *target, int64_t *submission_count, Error *error) {
    int64_t used = 0;
    Sql count_used = SQL_PLAIN("SELECT (SELECT count(*) FROM submissions) + (SELECT count(*) FROM users WHERE id > 1)"
                               " + (SELECT count(*) FROM assignments)");
    if (!database_integer(target, count_used, &used, error))
        return false;
    if (used)
        return fail_input(error, "the target already has users, submissions or assignments; give an empty database");
    if (!database_script(target,
                         "DELETE FROM jobs; DELETE FROM tokens; DELETE FROM users; DELETE FROM settings;"
                         "DELETE FROM served",
                         error))
        return false;
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        if (!copy_table(source, target, &TABLES[i], error))
            return false;
    return database_integer(target, SQL_PLAIN("SELECT count(*) FROM submissions"), submission_count, error);
}

bool store_copy(Database *source, Database *target, int64_t *submission_count, Error *error) {
    if (!database_begin(source, COMMIT_WITHOUT_SYNC, error))
        return false;
    bool copied = database_begin(target, COMMIT_DURABLY, error) &&
                  database_end(target, copy_tables(source, target, submission_count, error), error);
    return database_end(source, copied, error);
}
