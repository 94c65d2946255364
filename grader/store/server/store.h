/* The server's store: its tables, its format version and its settings. accounts.h, submissions.h and queue.h
 * work on the Database opened here, the same way on SQLite and on PostgreSQL. */
#pragma once

#include "store/database.h"

/* PostgreSQL if `url` is set, else SQLite in `folder`. */
typedef struct {
    const char *url;
    const char *folder;
} DatabasePlace;

/* The SQLite file of a folder. */
const char *database_file(const char *folder, Arena *arena);
/* Only connects, making the folder if need be. */
bool database_open(DatabasePlace place, Database **database, Error *error);

/* Makes or migrates the tables. A store of a newer format is an input error, and is left as it is. */
bool store_open(DatabasePlace place, Database **database, Error *error);

/* NULL if it was never set. */
bool store_get_setting(Database *database, const char *name, Arena *arena, const char **value, Error *error);
bool store_set_setting(Database *database, const char *name, const char *value, Error *error);
/* All whose names start with `prefix`. */
bool store_forget_settings(Database *database, const char *prefix, Error *error);
/* Sets it only if it was never set, and gives the value that it has now. */
bool store_keep_setting(Database *database, const char *name, const char *first_value, Arena *arena, const char **value,
                        Error *error);

/* Copies everything, ids included, or nothing. A target that has users, submissions or assignments is an input error.
 */
bool store_copy(Database *source, Database *target, int64_t *submission_count, Error *error);
