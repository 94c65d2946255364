#include "store/sqlite.h"

#include "base/text.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { BUSY_WAIT_MS = 30000, BUSY_RETRY_MS = 5 };

struct Sqlite {
    sqlite3 *handle;
    const SqliteSchema *schema;
    const char *path;
    Arena arena;
};

/* Closing a connection folds a pending log into the file, which must not happen to a file that is refused. */
static void leave_untouched(const Sqlite *database) {
    SCOPED_ARENA scratch = {0};
    struct stat log;
    if (stat(arena_printf(&scratch, "%s-wal", database->path), &log) == 0 && log.st_size > 0)
        sqlite3_db_config(database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
}

static bool fail_damaged(const Sqlite *database, const char *reason, Error *error) {
    leave_untouched(database);
    return fail_input(error,
                      "the %s in %s is damaged (%s). It was left as it is: restore it from a backup, "
                      "or move it away to start afresh",
                      database->schema->title, database->path, reason);
}

static bool fail_status(const Sqlite *database, int status, Error *error) {
    const char *reason =
        sqlite3_errcode(database->handle) == status ? sqlite3_errmsg(database->handle) : sqlite3_errstr(status);
    bool lacks_a_part = status == SQLITE_ERROR && text_starts_with(reason, "no such ");
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || lacks_a_part)
        return fail_damaged(database, reason, error);
    bool user_can_mend = status == SQLITE_CANTOPEN || status == SQLITE_READONLY || status == SQLITE_PERM;
    error_set(error, user_can_mend ? ERROR_INPUT : ERROR_INTERNAL, "cannot use the %s in %s: %s",
              database->schema->title, database->path, reason);
    return false;
}

static bool run_script(Sqlite *database, const char *script, Error *error) {
    int status = sqlite3_exec(database->handle, script, NULL, NULL, NULL);
    return status == SQLITE_OK || fail_status(database, status, error);
}

Binding bind_integer(int64_t integer) { return (Binding){.kind = BINDING_INTEGER, .integer = integer}; }
Binding bind_blob(Bytes bytes) { return (Binding){.kind = BINDING_BLOB, .bytes = bytes}; }

Binding bind_text(const char *text) {
    return text ? (Binding){.kind = BINDING_TEXT, .bytes = bytes_of(text)} : (Binding){.kind = BINDING_NULL};
}

static int bind_one(sqlite3_stmt *statement, int index, const Binding *binding) {
    const char *data = binding->bytes.data ? binding->bytes.data : "";
    switch (binding->kind) {
    case BINDING_INTEGER: return sqlite3_bind_int64(statement, index, binding->integer);
    case BINDING_TEXT:
        return sqlite3_bind_text64(statement, index, data, binding->bytes.size, SQLITE_TRANSIENT, SQLITE_UTF8);
    case BINDING_BLOB: return sqlite3_bind_blob64(statement, index, data, binding->bytes.size, SQLITE_TRANSIENT);
    default: return sqlite3_bind_null(statement, index);
    }
}

Rows sqlite_query(Sqlite *database, const char *sql, Bindings bindings) {
    Rows rows = {.database = database};
    rows.status = sqlite3_prepare_v2(database->handle, sql, -1, &rows.statement, NULL);
    for (size_t i = 0; i < bindings.count && rows.status == SQLITE_OK; i++)
        rows.status = bind_one(rows.statement, (int)i + 1, &bindings.items[i]);
    return rows;
}

bool rows_next(Rows *rows) {
    if (rows->status == SQLITE_OK || rows->status == SQLITE_ROW)
        rows->status = sqlite3_step(rows->statement);
    return rows->status == SQLITE_ROW;
}

bool rows_finish(Rows *rows, Error *error) {
    /* A statement that writes and returns rows commits only here, and may still fail. */
    if (rows->status == SQLITE_ROW)
        rows->status = sqlite3_reset(rows->statement);
    bool succeeded =
        rows->status == SQLITE_OK || rows->status == SQLITE_DONE || fail_status(rows->database, rows->status, error);
    rows_close(rows);
    return succeeded;
}

void rows_close(Rows *rows) {
    sqlite3_finalize(rows->statement);
    rows->statement = NULL;
}

int64_t rows_integer(const Rows *rows, int column) { return sqlite3_column_int64(rows->statement, column); }

const char *rows_text(const Rows *rows, int column, Arena *arena) {
    return arena_strdup(arena, (const char *)sqlite3_column_text(rows->statement, column));
}

Bytes rows_blob(const Rows *rows, int column, Arena *arena) {
    const char *data = sqlite3_column_blob(rows->statement, column);
    return bytes_copy(arena, (Bytes){data ? data : "", (size_t)sqlite3_column_bytes(rows->statement, column)});
}

bool sqlite_run(Sqlite *database, const char *sql, Bindings bindings, Error *error) {
    SCOPED_ROWS rows = sqlite_query(database, sql, bindings);
    while (rows_next(&rows))
        continue;
    return rows_finish(&rows, error);
}

bool sqlite_number(Sqlite *database, const char *sql, Bindings bindings, int64_t *number, Error *error) {
    SCOPED_ROWS rows = sqlite_query(database, sql, bindings);
    if (rows_next(&rows))
        *number = rows_integer(&rows, 0);
    return rows_finish(&rows, error);
}

bool sqlite_begin(Sqlite *database, Error *error) { return run_script(database, "BEGIN IMMEDIATE", error); }

bool sqlite_end(Sqlite *database, bool succeeded, Error *error) {
    if (succeeded && run_script(database, "COMMIT", error))
        return true;
    sqlite3_exec(database->handle, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

static bool check_integrity(Sqlite *database, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_ROWS rows = sqlite_query(database, "PRAGMA quick_check(1)", NO_BINDINGS);
    if (rows_next(&rows) && !bytes_equal(rows_blob(&rows, 0, &scratch), bytes_of("ok")))
        return fail_damaged(database, "it fails SQLite's integrity check", error);
    return rows_finish(&rows, error);
}

/* The file's schema version, if it is a file that this program may change. */
static bool read_version(Sqlite *database, size_t *version, Error *error) {
    const SqliteSchema *schema = database->schema;
    SCOPED_ROWS rows = sqlite_query(database,
                                    "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                                    "FROM pragma_application_id, pragma_user_version",
                                    NO_BINDINGS);
    *version = 0;
    if (!rows_next(&rows))
        return rows_finish(&rows, error);
    int64_t application = rows_integer(&rows, 0);
    int64_t found = rows_integer(&rows, 1);
    bool is_new = application == 0 && found == 0 && rows_integer(&rows, 2) == 0;
    if (!is_new && (application != schema->application_id || found < 0))
        return fail_input(error, "%s is a database, but not a %s. It was left as it is: move it away", database->path,
                          schema->title);
    if ((size_t)found > schema->migration_count)
        return fail_input(error,
                          "the %s in %s is from a newer grader (schema version %lld; this one knows up to %zu). "
                          "It was left as it is: upgrade the grader",
                          schema->title, database->path, (long long)found, schema->migration_count);
    *version = (size_t)found;
    return rows_finish(&rows, error);
}

static bool migrate(Sqlite *database, Error *error) {
    const SqliteSchema *schema = database->schema;
    size_t version;
    /* Read again under the lock: another process may have been first. */
    if (!read_version(database, &version, error))
        return false;
    for (; version < schema->migration_count; version++)
        if (!run_script(database, schema->migrations[version], error))
            return false;
    return run_script(database,
                      arena_printf(&database->arena, "PRAGMA application_id = %d; PRAGMA user_version = %zu",
                                   schema->application_id, version),
                      error);
}

/* Changing the journal mode does not wait for other connections by itself. */
static bool use_write_ahead_log(Sqlite *database, Error *error) {
    int status = SQLITE_BUSY;
    for (int waited_ms = 0; status == SQLITE_BUSY && waited_ms < BUSY_WAIT_MS; waited_ms += BUSY_RETRY_MS) {
        status = sqlite3_exec(database->handle, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
        if (status == SQLITE_BUSY)
            sqlite3_sleep(BUSY_RETRY_MS);
    }
    return status == SQLITE_OK || fail_status(database, status, error);
}

static bool connect_and_migrate(Sqlite *database, bool thorough, Error *error) {
    /* Not with open(): closing a descriptor would drop the locks that this process's other connections hold. */
    if (mknod(database->path, S_IFREG | 0600, 0) != 0 && (errno == EACCES || errno == ENOENT))
        return fail_input_errno(error, "cannot make the %s in %s", database->schema->title, database->path);
    int status = sqlite3_open_v2(database->path, &database->handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL);
    if (status != SQLITE_OK)
        return fail_status(database, status, error);
    sqlite3_busy_timeout(database->handle, BUSY_WAIT_MS);

    size_t version;
    if (!read_version(database, &version, error)) {
        leave_untouched(database);
        return false;
    }
    bool is_current = version == database->schema->migration_count;
    if (((thorough || !is_current) && !check_integrity(database, error)) || !use_write_ahead_log(database, error) ||
        !run_script(database, "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON", error))
        return false;
    return is_current || (sqlite_begin(database, error) && sqlite_end(database, migrate(database, error), error));
}

bool sqlite_open(const char *path, const SqliteSchema *schema, bool thorough, Sqlite **database, Error *error) {
    Sqlite *opened = memory_or_exit(calloc(1, sizeof *opened));
    opened->schema = schema;
    opened->path = arena_strdup(&opened->arena, path);
    if (!connect_and_migrate(opened, thorough, error)) {
        sqlite_close(opened);
        return false;
    }
    *database = opened;
    return true;
}

void sqlite_close(Sqlite *database) {
    if (!database)
        return;
    sqlite3_close(database->handle);
    arena_free(&database->arena);
    free(database);
}
