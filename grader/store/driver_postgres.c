#include "store/driver.h"

#include "base/text.h"

#include <inttypes.h>
#include <libpq-fe.h>
#include <stdlib.h>
#include <string.h>

enum { TYPE_INFERRED = 0, TYPE_BIGINT = 20 };

typedef struct {
    Database base;
    PGconn *handle;
    bool is_prepared; /* whether this session has had its settings */
    bool is_listening;
} PostgresConnection;

#define SCOPED_RESULT __attribute__((cleanup(clear_result))) PGresult *

static void clear_result(PGresult **result) { PQclear(*result); }

static bool fail_postgres(const PostgresConnection *connection, Error *error) {
    Bytes message = text_trim(bytes_of(PQerrorMessage(connection->handle)));
    return fail_internal(error, "PostgreSQL: %.*s", (int)message.size, message.data);
}

static bool check_result(const PostgresConnection *connection, const PGresult *result, Error *error) {
    ExecStatusType status = PQresultStatus(result);
    return status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK || status == PGRES_EMPTY_QUERY ||
           fail_postgres(connection, error);
}

static bool prepare_session(PostgresConnection *connection, Error *error) {
    if (PQstatus(connection->handle) != CONNECTION_OK)
        return fail_postgres(connection, error);
    /* A process that freezes inside a transaction must not hold its locks for ever. */
    SCOPED_RESULT result = PQexec(connection->handle, "SET idle_in_transaction_session_timeout = '30s';"
                                                      "SET default_transaction_isolation = 'read committed';"
                                                      "SET jit = off");
    connection->is_prepared = check_result(connection, result, error);
    return connection->is_prepared;
}

static bool revive(PostgresConnection *connection, Error *error) {
    if (connection->base.in_transaction)
        return true;
    /* A server that has restarted left a farewell and then the end of the stream: two reads find both. */
    PQconsumeInput(connection->handle);
    PQconsumeInput(connection->handle);
    if (PQstatus(connection->handle) != CONNECTION_OK) {
        PQreset(connection->handle);
        connection->is_prepared = connection->is_listening = false;
    }
    return connection->is_prepared || prepare_session(connection, error);
}

static void copy_rows(PGresult *result, Arena *arena, SqlRows *rows) {
    rows->count = (size_t)PQntuples(result);
    rows->width = (size_t)PQnfields(result);
    rows->changed = strtoll(PQcmdTuples(result), NULL, 10);
    rows->cells = ARENA_NEW(arena, Bytes, rows->count * rows->width);
    Bytes *cell = rows->cells;
    for (int row = 0; row < (int)rows->count; row++)
        for (int column = 0; column < (int)rows->width; column++)
            *cell++ = PQgetisnull(result, row, column) ? (Bytes){0}
                                                       : bytes_copy(arena, bytes_of(PQgetvalue(result, row, column)));
}

static bool query(Database *database, Sql sql, Arena *arena, SqlRows *rows, Error *error) {
    PostgresConnection *connection = (PostgresConnection *)database;
    if (!revive(connection, error))
        return false;
    SCOPED_ARENA scratch = {0};
    Oid *types = ARENA_NEW(&scratch, Oid, sql.value_count);
    const char **texts = ARENA_NEW(&scratch, const char *, sql.value_count);
    for (size_t i = 0; i < sql.value_count; i++) {
        const SqlValue *value = &sql.values[i];
        types[i] = value->kind == SQL_INTEGER ? TYPE_BIGINT : TYPE_INFERRED;
        texts[i] = value->kind == SQL_INTEGER ? arena_printf(&scratch, "%" PRId64, value->integer) : value->text;
    }
    SCOPED_RESULT result =
        PQexecParams(connection->handle, sql.text, (int)sql.value_count, types, texts, NULL, NULL, 0);
    if (!check_result(connection, result, error))
        return false;
    copy_rows(result, arena, rows);
    return true;
}

static bool script(Database *database, const char *text, Error *error) {
    PostgresConnection *connection = (PostgresConnection *)database;
    if (!revive(connection, error))
        return false;
    SCOPED_RESULT result = PQexec(connection->handle, text);
    return check_result(connection, result, error);
}

static void notify(Database *database, const char *channel, const char *message) {
    Error ignored;
    database_change(database, SQL("SELECT pg_notify($1, $2)", sql_text(channel), sql_text(message)), NULL, &ignored);
}

static int subscribe(Database *database, const char *channel) {
    PostgresConnection *connection = (PostgresConnection *)database;
    SCOPED_ARENA scratch = {0};
    Error ignored;
    if (!revive(connection, &ignored))
        return -1;
    if (!connection->is_listening)
        connection->is_listening = script(database, arena_printf(&scratch, "LISTEN %s", channel), &ignored);
    return PQsocket(connection->handle);
}

static void receive(Database *database, Arena *arena, const char ***messages, size_t *count) {
    const PostgresConnection *connection = (PostgresConnection *)database;
    PQconsumeInput(connection->handle);
    for (PGnotify *message; (message = PQnotifies(connection->handle)); PQfreemem(message))
        *ARENA_PUSH(arena, *messages, *count) = arena_strdup(arena, message->extra);
}

static void close_connection(Database *database) {
    PQfinish(((PostgresConnection *)database)->handle);
    free(database);
}

static const Driver POSTGRES_DRIVER = {
    .dialect =
        {
            .id_column = "BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY",
            .bytewise = " COLLATE \"C\"",
            .lock_row = " FOR NO KEY UPDATE",
            .skip_locked = " FOR UPDATE SKIP LOCKED",
            .lock_schema = "SELECT pg_advisory_xact_lock(hashtext('grader schema'))",
            .find_table = "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = $1",
            .prelude = "CREATE OR REPLACE FUNCTION now_ms() RETURNS BIGINT LANGUAGE sql STABLE"
                       " AS 'SELECT (extract(epoch FROM statement_timestamp()) * 1000)::BIGINT'",
            .resume_counts = "SELECT setval(pg_get_serial_sequence($1, 'id'), $2 + 1, false)",
        },
    .query = query,
    .script = script,
    .notify = notify,
    .subscribe = subscribe,
    .receive = receive,
    .close = close_connection,
    .begin = {[COMMIT_DURABLY] = "BEGIN", [COMMIT_WITHOUT_SYNC] = "BEGIN; SET LOCAL synchronous_commit = off"},
    .commit = "COMMIT",
    .rollback = "ROLLBACK",
};

static void ignore_notice(void *context, const char *message) {
    (void)context;
    (void)message;
}

static bool check_encoding(const PostgresConnection *connection, Error *error) {
    const char *encoding = PQparameterStatus(connection->handle, "server_encoding");
    if (!encoding || strcmp(encoding, "UTF8") == 0 || strcmp(encoding, "SQL_ASCII") == 0)
        return true;
    return fail_input(error,
                      "the database's encoding is %s, which cannot hold every source; make one with "
                      "`createdb -E UTF8 -T template0`",
                      encoding);
}

static bool check_url(const char *url, Error *error) {
    /* libpq's own complaint would repeat the URL, password and all. */
    bool has_scheme = text_starts_with(url, "postgresql://") || text_starts_with(url, "postgres://");
    PQconninfoOption *options = has_scheme ? PQconninfoParse(url, NULL) : NULL;
    if (!options)
        return fail_input(error, "the database must be a URL such as postgresql://USER@HOST/NAME; "
                                 "for SQLite, name a folder with --data");
    PQconninfoFree(options);
    return true;
}

bool database_open_postgres(const char *url, const char *title, Database **database, Error *error) {
    if (!check_url(url, error))
        return false;
    /* The URL may override what comes before it. */
    const char *names[] = {"connect_timeout",  "keepalives_idle", "keepalives_interval", "tcp_user_timeout",
                           "application_name", "dbname",          "client_encoding",     NULL};
    const char *values[] = {"5", "10", "5", "30000", "grader", url, "UTF8", NULL};
    PostgresConnection *connection = memory_or_exit(calloc(1, sizeof *connection));
    connection->base = (Database){.driver = &POSTGRES_DRIVER, .title = title, .location = "PostgreSQL"};
    connection->handle = memory_or_exit(PQconnectdbParams(names, values, true));
    PQsetNoticeProcessor(connection->handle, ignore_notice, NULL);
    if (!prepare_session(connection, error) || !check_encoding(connection, error)) {
        error->kind = ERROR_INPUT;
        close_connection(&connection->base);
        return false;
    }
    *database = &connection->base;
    return true;
}
