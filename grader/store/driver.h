/* What database.c asks of SQLite and of PostgreSQL. Each one's connection starts with a Database. */
#pragma once

#include "store/database.h"

typedef struct {
    Dialect dialect;
    bool (*query)(Database *database, Sql sql, Arena *arena, SqlRows *rows, Error *error);
    bool (*script)(Database *database, const char *script, Error *error);
    void (*notify)(Database *database, const char *channel, const char *message);
    /* The descriptor that is readable when `receive` has something; -1 if there is none for now. */
    int (*subscribe)(Database *database, const char *channel);
    void (*receive)(Database *database, Arena *arena, const char ***messages, size_t *count);
    void (*close)(Database *database);
    const char *begin[2]; /* scripts, by Commit */
    const char *commit;
    const char *rollback;
} Driver;

struct Database {
    const Driver *driver;
    bool in_transaction;
};

bool driver_open_sqlite(const char *folder, Database **database, Error *error);
bool driver_open_postgres(const char *url, Database **database, Error *error);
