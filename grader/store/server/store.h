/* The server's store: its tables, its format version and its settings. accounts.h, submissions.h and queue.h
 * work on the Database opened here, the same way on SQLite and on PostgreSQL. */
#pragma once

#include "store/database.h"

enum { STORE_FORMAT = 1 };

/* Makes the tables if there are none. A store of a newer format is an input error, and is left as it is. */
bool store_open(DatabasePlace place, Database **database, Error *error);

/* NULL if it was never set. */
bool store_get_setting(Database *database, const char *name, Arena *arena, const char **value, Error *error);
bool store_set_setting(Database *database, const char *name, const char *value, Error *error);
/* Sets it only if it was never set, and gives the value that it has now. */
bool store_keep_setting(Database *database, const char *name, const char *first_value, Arena *arena, const char **value,
                        Error *error);

/* Copies everything, ids included, or nothing. A target that has users or submissions is an input error. */
bool store_copy(Database *source, Database *target, int64_t *submission_count, Error *error);
