/* SQLite files with a versioned schema. One thread uses a connection at a time; any number of connections and
 * processes may share a file. A commit has reached the disk when it returns. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

typedef struct Sqlite Sqlite;

typedef struct {
    const char *title;      /* for messages, such as "practice history" */
    int32_t application_id; /* tells this kind of file from any other database; not 0 */
    /* Script i takes the schema from version i to i + 1. Released scripts never change. */
    const char *const *migrations;
    size_t migration_count;
} SqliteSchema;

/* Makes the file if need be, for its owner alone, and migrates it in one transaction. A file that is not of this
 * kind, or is of a newer version, is an input error and is left as it is. So is damage, whenever it is met:
 * with `thorough`, and before a migration, the whole file is searched for it. */
bool sqlite_open(const char *path, const SqliteSchema *schema, bool thorough, Sqlite **database, Error *error);
/* NULL is fine. */
void sqlite_close(Sqlite *database);

/* The values of a statement's ?1, ?2 and so on: `BINDINGS(bind_text(name), bind_integer(id))`. They are copied. */
typedef struct {
    enum { BINDING_NULL, BINDING_INTEGER, BINDING_TEXT, BINDING_BLOB } kind;
    int64_t integer;
    Bytes bytes;
} Binding;

typedef struct {
    const Binding *items;
    size_t count;
} Bindings;

#define BINDINGS(...) ((Bindings){(Binding[]){__VA_ARGS__}, sizeof((Binding[]){__VA_ARGS__}) / sizeof(Binding)})
#define NO_BINDINGS ((Bindings){0})

Binding bind_integer(int64_t integer);
/* NULL is SQL's NULL. */
Binding bind_text(const char *text);
Binding bind_blob(Bytes bytes);

/* Runs one statement to its end. */
bool sqlite_run(Sqlite *database, const char *sql, Bindings bindings, Error *error);
/* The first column of the first row; `number` is left as it is when there is no row. */
bool sqlite_number(Sqlite *database, const char *sql, Bindings bindings, int64_t *number, Error *error);

/*     SCOPED_ROWS rows = sqlite_query(database, "SELECT ...", BINDINGS(...));
 *     while (rows_next(&rows))
 *         use(rows_integer(&rows, 0));
 *     return rows_finish(&rows, error);
 */
typedef struct {
    Sqlite *database;
    struct sqlite3_stmt *statement;
    int status;
} Rows;

#define SCOPED_ROWS __attribute__((cleanup(rows_close))) Rows

Rows sqlite_query(Sqlite *database, const char *sql, Bindings bindings);
/* False at the end, and after a failure. */
bool rows_next(Rows *rows);
/* Ends the statement, and reports any failure since sqlite_query. */
bool rows_finish(Rows *rows, Error *error);
void rows_close(Rows *rows);

/* Columns count from 0. */
int64_t rows_integer(const Rows *rows, int column);
/* A copy; NULL for SQL's NULL. */
const char *rows_text(const Rows *rows, int column, Arena *arena);
Bytes rows_blob(const Rows *rows, int column, Arena *arena);

/* Starts a transaction that writes, waiting for other writers. */
bool sqlite_begin(Sqlite *database, Error *error);
/* Commits if `succeeded`, else rolls back and leaves `error` alone. True only if it committed:
 * `return sqlite_begin(database, error) && sqlite_end(database, work(database, error), error);` */
bool sqlite_end(Sqlite *database, bool succeeded, Error *error);
