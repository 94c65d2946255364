/* SQLite has no way to wake another process, so a message is a file that is made and removed in a folder which
 * the listeners watch. */
#include "store/driver.h"

#include "base/file.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { BUSY_PAUSE_US = 1000, BUSY_TRIES = 30000 };

typedef struct {
    Database base;
    Arena arena;
    sqlite3 *handle;
    ErrorKind unusable;
    int watch_fd;
} SqliteConnection;

static bool fail_damaged(SqliteConnection *connection, const char *reason, Error *error) {
    connection->base.is_refused = true;
    error_set(error, connection->unusable,
              "the %s in %s is damaged (%s). It was left as it is: restore it from a backup, "
              "or move it away to start afresh",
              connection->base.title, connection->base.location, reason);
    return false;
}

static bool fail_sqlite(SqliteConnection *connection, Error *error) {
    int status = sqlite3_errcode(connection->handle);
    const char *reason = sqlite3_errmsg(connection->handle);
    bool lacks_a_part = status == SQLITE_ERROR && text_starts_with(reason, "no such ");
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || lacks_a_part)
        return fail_damaged(connection, reason, error);
    bool is_out_of_reach = status == SQLITE_CANTOPEN || status == SQLITE_READONLY || status == SQLITE_PERM;
    error_set(error, is_out_of_reach ? connection->unusable : ERROR_INTERNAL, "cannot use the %s in %s: %s",
              connection->base.title, connection->base.location, reason);
    return false;
}

static bool bind_values(sqlite3_stmt *statement, Sql sql) {
    for (int slot = 1; slot <= sqlite3_bind_parameter_count(statement); slot++) {
        /* SQLite numbers parameters in the order they appear, whatever they are called. */
        const SqlValue *value = &sql.values[strtol(sqlite3_bind_parameter_name(statement, slot) + 1, NULL, 10) - 1];
        int status = value->kind == SQL_INTEGER ? sqlite3_bind_int64(statement, slot, value->integer)
                     : value->kind == SQL_BLOB
                         ? sqlite3_bind_blob64(statement, slot, value->text, value->blob_size, SQLITE_STATIC)
                         : sqlite3_bind_text(statement, slot, value->text, -1, SQLITE_STATIC);
        if (status != SQLITE_OK)
            return false;
    }
    return true;
}

static bool read_rows(sqlite3_stmt *statement, Arena *arena, SqlRows *rows) {
    rows->width = (size_t)sqlite3_column_count(statement);
    size_t cell_count = 0;
    int status;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        for (int column = 0; column < (int)rows->width; column++) {
            Bytes cell = {.data = (const char *)sqlite3_column_text(statement, column)};
            cell.size = (size_t)sqlite3_column_bytes(statement, column);
            *ARENA_PUSH(arena, rows->cells, cell_count) = cell.data ? bytes_copy(arena, cell) : cell;
        }
        rows->count++;
    }
    return status == SQLITE_DONE;
}

static bool query(Database *database, Sql sql, Arena *arena, SqlRows *rows, Error *error) {
    SqliteConnection *connection = (SqliteConnection *)database;
    sqlite3_stmt *statement = NULL;
    bool done = (sqlite3_prepare_v2(connection->handle, sql.text, -1, &statement, NULL) == SQLITE_OK &&
                 bind_values(statement, sql) && read_rows(statement, arena, rows)) ||
                fail_sqlite(connection, error);
    sqlite3_finalize(statement);
    rows->changed = sqlite3_changes(connection->handle);
    return done;
}

static bool script(Database *database, const char *text, Error *error) {
    SqliteConnection *connection = (SqliteConnection *)database;
    return sqlite3_exec(connection->handle, text, NULL, NULL, NULL) == SQLITE_OK || fail_sqlite(connection, error);
}

static const char *channel_folder(const SqliteConnection *connection, const char *channel, Arena *arena) {
    return arena_printf(arena, "%s/wake/%s", path_parent(arena, connection->base.location), channel);
}

static void notify(Database *database, const char *channel, const char *message) {
    SCOPED_ARENA scratch = {0};
    const char *path = path_join(&scratch, channel_folder((SqliteConnection *)database, channel, &scratch), message);
    SCOPED_FD fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (fd >= 0)
        unlink(path);
}

static int subscribe(Database *database, const char *channel) {
    SqliteConnection *connection = (SqliteConnection *)database;
    if (connection->watch_fd >= 0)
        return connection->watch_fd;
    SCOPED_ARENA scratch = {0};
    Error ignored;
    const char *folder = channel_folder(connection, channel, &scratch);
    SCOPED_FD fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (fd >= 0 && folder_make(folder, 0700, &ignored) && inotify_add_watch(fd, folder, IN_DELETE) >= 0)
        connection->watch_fd = fd_take(&fd);
    return connection->watch_fd;
}

static void receive(Database *database, Arena *arena, const char ***messages, size_t *count) {
    const SqliteConnection *connection = (SqliteConnection *)database;
    _Alignas(struct inotify_event) char events[4096];
    ssize_t size;
    while (connection->watch_fd >= 0 && (size = read(connection->watch_fd, events, sizeof events)) > 0) {
        for (size_t at = 0; at < (size_t)size;) {
            const struct inotify_event *event = (const struct inotify_event *)&events[at];
            if (event->len)
                *ARENA_PUSH(arena, *messages, *count) = arena_strdup(arena, event->name);
            at += sizeof *event + event->len;
        }
    }
}

static void close_connection(Database *database) {
    SqliteConnection *connection = (SqliteConnection *)database;
    /* Closing folds a pending log into the file. */
    struct stat log;
    if (database->is_refused && stat(arena_printf(&connection->arena, "%s-wal", database->location), &log) == 0 &&
        log.st_size > 0)
        sqlite3_db_config(connection->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_close(connection->handle);
    fd_close(&connection->watch_fd);
    arena_free(&connection->arena);
    free(connection);
}

/* SQLite's own handler backs off to 100 ms, which lets newcomers overtake those who have waited longest. */
static int wait_while_busy(void *context, int tries) {
    (void)context;
    usleep(BUSY_PAUSE_US);
    return tries < BUSY_TRIES;
}

static bool adopt(Database *database, bool thorough, Error *error) {
    SqliteConnection *connection = (SqliteConnection *)database;
    int64_t is_sound = true;
    Sql check = SQL_PLAIN("SELECT quick_check = 'ok' FROM pragma_quick_check LIMIT 1");
    if (thorough && !database_integer(database, check, &is_sound, error))
        return false;
    if (!is_sound)
        return fail_damaged(connection, "it fails SQLite's integrity check", error);
    /* Changing the journal mode does not wait for other connections by itself. */
    for (int tries = 0; !script(database, "PRAGMA journal_mode = WAL", error); tries++)
        if (sqlite3_errcode(connection->handle) != SQLITE_BUSY || !wait_while_busy(NULL, tries))
            return false;
    return script(database,
                  "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                  "PRAGMA cache_size = -1024; PRAGMA journal_size_limit = 16777216",
                  error);
}

static const Driver SQLITE_DRIVER = {
    .dialect =
        {
            .id_column = "INTEGER PRIMARY KEY AUTOINCREMENT",
            .bytewise = "",
            /* A transaction already holds the whole file. */
            .lock_row = "",
            .skip_locked = "",
            .lock_schema = "",
            .find_table = "SELECT 1 FROM sqlite_master WHERE name = $1",
            .prelude = "",
        },
    .query = query,
    .script = script,
    .adopt = adopt,
    .notify = notify,
    .subscribe = subscribe,
    .receive = receive,
    .close = close_connection,
    .begin = {[COMMIT_DURABLY] = "PRAGMA synchronous = FULL; BEGIN IMMEDIATE",
              [COMMIT_WITHOUT_SYNC] = "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE"},
    .commit = "COMMIT; PRAGMA synchronous = FULL",
    .rollback = "ROLLBACK; PRAGMA synchronous = FULL",
};

static void now_ms(sqlite3_context *context, int count, sqlite3_value **arguments) {
    (void)count;
    (void)arguments;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    sqlite3_result_int64(context, (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000);
}

/* The first with RETURNING. */
enum { OLDEST_SQLITE = 3035000 };

static bool connect_to_file(SqliteConnection *connection, Error *error) {
    const char *path = connection->base.location;
    if (sqlite3_libversion_number() < OLDEST_SQLITE)
        return fail_input(error, "the %s needs SQLite 3.35 or later, and this machine has %s; upgrade it",
                          connection->base.title, sqlite3_libversion());
    /* Not with open(): closing a descriptor would drop the locks that this process's other connections hold. */
    if (mknod(path, S_IFREG | 0600, 0) != 0 && (errno == EACCES || errno == ENOENT))
        return fail_input_errno(error, "cannot make the %s in %s", connection->base.title, path);
    if (sqlite3_open_v2(path, &connection->handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL) != SQLITE_OK)
        return fail_sqlite(connection, error);
    sqlite3_busy_handler(connection->handle, wait_while_busy, NULL);
    sqlite3_create_function(connection->handle, "now_ms", 0, SQLITE_UTF8, NULL, now_ms, NULL, NULL);
    return true;
}

bool database_open_sqlite(const char *path, const char *title, ErrorKind unusable, Database **database, Error *error) {
    SqliteConnection *connection = memory_or_exit(calloc(1, sizeof *connection));
    connection->base =
        (Database){.driver = &SQLITE_DRIVER, .title = title, .location = arena_strdup(&connection->arena, path)};
    connection->unusable = unusable;
    connection->watch_fd = -1;
    if (!connect_to_file(connection, error)) {
        error->kind = ERROR_INPUT;
        close_connection(&connection->base);
        return false;
    }
    *database = &connection->base;
    return true;
}
