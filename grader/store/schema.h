/* A database's tables, as a list of migrations. */
#pragma once

#include "store/database.h"

typedef struct {
    /* Not 0 for an SQLite file that has this mark and its version in its header. Otherwise the version is the row
     * "format" of a table `settings`, which the first migration makes. */
    int32_t application_id;
    /* Script i takes the schema from version i to i + 1. Released scripts never change. {id}, {bytewise} and
     * {prelude} stand for the Dialect's id_column, bytewise and prelude. */
    const char *const *migrations;
    size_t migration_count;
} Schema;

/* Makes a connection ready for use, and runs in one transaction the migrations that its database lacks. A database
 * of another kind or a newer version is an input error, and is left as it is. So is damage, whenever it is met: with
 * `thorough`, and before a migration, a whole SQLite file is searched for it. */
bool schema_apply(Database *database, const Schema *schema, bool thorough, Error *error);
