/* SQLite has no way to wake another process, so a message is a file that is made and removed in a folder which
 * the listeners watch. */
#include "store/driver.h"

#include "base/file.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/inotify.h>
#include <time.h>
#include <unistd.h>

enum { BUSY_PAUSE_US = 1000, BUSY_TRIES = 20000 };

typedef struct {
    Database base;
    Arena arena;
    sqlite3 *handle;
    const char *folder;
    const char *path;
    int watch_fd;
} SqliteConnection;

static bool fail_sqlite(const SqliteConnection *connection, Error *error) {
    return fail_internal(error, "the store %s: %s", connection->path, sqlite3_errmsg(connection->handle));
}

static bool bind_values(sqlite3_stmt *statement, Sql sql) {
    for (int slot = 1; slot <= sqlite3_bind_parameter_count(statement); slot++) {
        /* SQLite numbers parameters in the order they appear, whatever they are called. */
        const SqlValue *value = &sql.values[strtol(sqlite3_bind_parameter_name(statement, slot) + 1, NULL, 10) - 1];
        int status = value->is_integer ? sqlite3_bind_int64(statement, slot, value->integer)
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
            const char *cell = arena_strdup(arena, (const char *)sqlite3_column_text(statement, column));
            *ARENA_PUSH(arena, rows->cells, cell_count) = cell;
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
    return arena_printf(arena, "%s/wake/%s", connection->folder, channel);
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
    sqlite3_close(connection->handle);
    fd_close(&connection->watch_fd);
    arena_free(&connection->arena);
    free(connection);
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
    .notify = notify,
    .subscribe = subscribe,
    .receive = receive,
    .close = close_connection,
    .begin = {[COMMIT_DURABLY] = "PRAGMA synchronous = FULL; BEGIN IMMEDIATE",
              [COMMIT_WITHOUT_SYNC] = "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE"},
    .commit = "COMMIT; PRAGMA synchronous = FULL",
    .rollback = "ROLLBACK; PRAGMA synchronous = FULL",
};

/* SQLite's own handler backs off to 100 ms, which lets newcomers overtake those who have waited longest. */
static int wait_while_busy(void *context, int tries) {
    (void)context;
    usleep(BUSY_PAUSE_US);
    return tries < BUSY_TRIES;
}

static void now_ms(sqlite3_context *context, int count, sqlite3_value **arguments) {
    (void)count;
    (void)arguments;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    sqlite3_result_int64(context, (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000);
}

static bool connect_to_file(SqliteConnection *connection, Error *error) {
    if (!folder_make(connection->folder, 0700, error))
        return false;
    /* Switching a new file to WAL fails at once, without waiting, if another process is doing the same. */
    SCOPED_FD folder_fd = open(connection->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder_fd < 0 || flock(folder_fd, LOCK_EX) != 0)
        return fail_input_errno(error, "cannot open the folder %s", connection->folder);
    /* Made here so that it is private. Closing a descriptor of an existing file would drop SQLite's locks on it. */
    int file_fd = open(connection->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    fd_close(&file_fd);
    if (sqlite3_open_v2(connection->path, &connection->handle, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
        return fail_sqlite(connection, error);
    sqlite3_busy_handler(connection->handle, wait_while_busy, NULL);
    sqlite3_create_function(connection->handle, "now_ms", 0, SQLITE_UTF8, NULL, now_ms, NULL, NULL);
    return script(&connection->base,
                  "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                  "PRAGMA cache_size = -1024; PRAGMA journal_size_limit = 16777216",
                  error);
}

const char *database_file(const char *folder, Arena *arena) {
    /* SQLite may read a relative name that starts with "file:" as a URI. */
    return arena_printf(arena, "%s%s/server.db", folder[0] == '/' ? "" : "./", folder);
}

bool driver_open_sqlite(const char *folder, Database **database, Error *error) {
    SqliteConnection *connection = memory_or_exit(calloc(1, sizeof *connection));
    connection->base.driver = &SQLITE_DRIVER;
    connection->watch_fd = -1;
    connection->folder = arena_strdup(&connection->arena, folder);
    connection->path = database_file(folder, &connection->arena);
    if (!connect_to_file(connection, error)) {
        error->kind = ERROR_INPUT;
        close_connection(&connection->base);
        return false;
    }
    *database = &connection->base;
    return true;
}
