/* What database.c asks of SQLite and of PostgreSQL. Each one's connection starts with a Database. */
#pragma once

#include "store/database.h"

typedef struct {
    Dialect dialect;
    bool (*query)(Database *database, Sql sql, Arena *arena, SqlRows *rows, Error *error);
    bool (*script)(Database *database, const char *script, Error *error);
    /* Or NULL. Called once the database is known to be ours to change; `thorough` searches it for damage first. */
    bool (*adopt)(Database *database, bool thorough, Error *error);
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
    const char *title; /* these two are for messages */
    const char *location;
    bool in_transaction;
    bool is_refused; /* damaged, newer or another program's: not even closing may change it */
};
