/* One connection to SQLite or PostgreSQL, behind the SQL that both understand. One thread uses it at a time.
 * Parameters are $1, $2 and so on, and now_ms() is the database's clock, which every machine shares.
 * A connection that was lost is made again by the next statement outside a transaction. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

typedef struct Database Database;

typedef struct {
    enum { SQL_TEXT, SQL_INTEGER, SQL_BLOB } kind;
    int64_t integer;
    const char *text; /* NULL is SQL's NULL */
    size_t blob_size;
} SqlValue;

typedef struct {
    const char *text;
    const SqlValue *values;
    size_t value_count;
} Sql;

#define SQL_PLAIN(text) ((Sql){text, NULL, 0})
#define SQL(text, ...) ((Sql){text, (SqlValue[]){__VA_ARGS__}, COUNT_OF(((SqlValue[]){__VA_ARGS__}))})

static inline SqlValue sql_integer(int64_t integer) { return (SqlValue){.kind = SQL_INTEGER, .integer = integer}; }
static inline SqlValue sql_text(const char *text) { return (SqlValue){.text = text}; }
/* On SQLite only. */
static inline SqlValue sql_blob(Bytes bytes) { return (SqlValue){SQL_BLOB, 0, bytes.data ?: "", bytes.size}; }

typedef struct {
    Bytes *cells; /* row by row */
    size_t count;
    size_t width;
    int64_t changed; /* by an INSERT, UPDATE or DELETE */
} SqlRows;

/* The little that the two spell differently. */
typedef struct {
    const char *id_column;     /* an integer key that counts upward and is never reused */
    const char *bytewise;      /* makes a text column sort bytewise */
    const char *lock_row;      /* ends a SELECT: holds its rows until the transaction ends */
    const char *skip_locked;   /* the same, passing over rows that others hold */
    const char *lock_schema;   /* a statement that keeps others from changing the schema */
    const char *find_table;    /* a query with a row if the table $1 exists */
    const char *prelude;       /* statements that a new schema starts with */
    const char *resume_counts; /* or NULL: a query that moves the id of table $1 past $2 */
} Dialect;

typedef enum {
    COMMIT_DURABLY,
    COMMIT_WITHOUT_SYNC, /* does not wait for the disk, so a power cut may undo it */
} Commit;

typedef enum {
    CHANNEL_WORK,    /* a job is waiting */
    CHANNEL_UPDATES, /* the job that the message names has changed */
} Channel;

/* `SCOPED_DATABASE database = NULL;` is closed at the end of its scope. */
#define SCOPED_DATABASE __attribute__((cleanup(database_close))) Database *

/* Each is followed by schema_apply. `title` names the data in messages, as in "practice history". A place that cannot
 * be opened is an input error. The SQLite file is made if need be, for its owner alone; should it prove damaged or
 * out of reach later, the error is of the kind `unusable`. Only a program that opens PostgreSQL links libpq. */
bool database_open_sqlite(const char *path, const char *title, ErrorKind unusable, Database **database, Error *error);
bool database_open_postgres(const char *url, const char *title, Database **database, Error *error);
void database_close(Database **database);
const Dialect *database_dialect(const Database *database);

bool database_query(Database *database, Sql sql, Arena *arena, SqlRows *rows, Error *error);
/* `changed` may be NULL. */
bool database_change(Database *database, Sql sql, int64_t *changed, Error *error);
/* The first cell as an integer; 0 if it is NULL or there is no row. */
bool database_integer(Database *database, Sql sql, int64_t *integer, Error *error);
/* Several statements, without parameters. */
bool database_script(Database *database, const char *script, Error *error);

/* Used as `database_begin(...) && database_end(database, work(...), error)`: commits if the work succeeded, and
 * otherwise rolls back and fails with the work's error. */
bool database_begin(Database *database, Commit commit, Error *error);
bool database_end(Database *database, bool succeeded, Error *error);

/* Wakes the listeners in every process. Call it after the commit. A message is a short word; it can be lost, so
 * listeners also look for themselves now and then. */
void database_notify(Database *database, Channel channel, const char *message);
/* Waits for messages, and gives none after `timeout_ms` or a signal. A connection listens to one channel,
 * from its first call on. */
void database_listen(Database *database, Channel channel, int timeout_ms, Arena *arena, const char ***messages,
                     size_t *count);

/* NULL for SQL's NULL. */
const char *cell_text(const SqlRows *rows, size_t row, size_t column);
/* Empty for NULL. */
Bytes cell_bytes(const SqlRows *rows, size_t row, size_t column);
int64_t cell_integer(const SqlRows *rows, size_t row, size_t column);
