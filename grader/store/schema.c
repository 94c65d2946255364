#include "store/schema.h"

#include "base/buffer.h"
#include "base/text.h"
#include "store/driver.h"

#include <inttypes.h>
#include <string.h>

/* Negative for another program's file. */
static bool read_header_version(Database *database, const Schema *schema, int64_t *version, Error *error) {
    Sql read = SQL("SELECT CASE WHEN application_id = $1 THEN user_version "
                   "WHEN application_id = 0 AND user_version = 0 AND NOT EXISTS (SELECT 1 FROM sqlite_master) THEN 0 "
                   "ELSE -1 END FROM pragma_application_id, pragma_user_version",
                   sql_integer(schema->application_id));
    return database_integer(database, read, version, error);
}

static bool read_settings_version(Database *database, int64_t *version, Error *error) {
    Sql find_settings = SQL(database_dialect(database)->find_table, sql_text("settings"));
    Sql read = SQL_PLAIN("SELECT value FROM settings WHERE name = 'format'");
    return database_integer(database, find_settings, version, error) &&
           (*version == 0 || database_integer(database, read, version, error));
}

/* 0 if there are no tables yet. Fails unless this program may change the database. */
static bool read_version(Database *database, const Schema *schema, int64_t *version, Error *error) {
    if (!(schema->application_id ? read_header_version(database, schema, version, error)
                                 : read_settings_version(database, version, error)))
        return false;
    if (*version >= 0 && (size_t)*version <= schema->migration_count)
        return true;
    database->is_refused = true;
    if (*version < 0)
        return fail_input(error, "%s is a database, but not a %s. It was left as it is: move it away",
                          database->location, database->title);
    return fail_input(error,
                      "the %s in %s is from a newer grader (schema version %" PRId64 "; this one knows up to %zu). "
                      "It was left as it is: upgrade the grader, or use a newer grader for it",
                      database->title, database->location, *version, schema->migration_count);
}

static void add_in_dialect(Buffer *script, const char *text, const Dialect *dialect) {
    const char *words[][2] = {
        {"{id}", dialect->id_column}, {"{bytewise}", dialect->bytewise}, {"{prelude}", dialect->prelude}};
    while (*text) {
        size_t i = 0;
        while (i < COUNT_OF(words) && !text_starts_with(text, words[i][0]))
            i++;
        if (i == COUNT_OF(words)) {
            buffer_putc(script, *text++);
            continue;
        }
        buffer_puts(script, words[i][1]);
        text += strlen(words[i][0]);
    }
    buffer_putc(script, ';');
}

static bool migrate(Database *database, const Schema *schema, Error *error) {
    const Dialect *dialect = database_dialect(database);
    int64_t version;
    /* Read again under the lock: another process may have been first. */
    if (!database_script(database, dialect->lock_schema, error) || !read_version(database, schema, &version, error))
        return false;
    SCOPED_BUFFER script = {0};
    for (size_t i = (size_t)version; i < schema->migration_count; i++)
        add_in_dialect(&script, schema->migrations[i], dialect);
    if (schema->application_id)
        buffer_printf(&script, "PRAGMA application_id = %d; PRAGMA user_version = %zu", schema->application_id,
                      schema->migration_count);
    else
        buffer_printf(&script, "UPDATE settings SET value = '%zu' WHERE name = 'format'", schema->migration_count);
    return database_script(database, script.data, error);
}

bool schema_apply(Database *database, const Schema *schema, bool thorough, Error *error) {
    int64_t version;
    if (!read_version(database, schema, &version, error))
        return false;
    bool is_current = (size_t)version == schema->migration_count;
    if (database->driver->adopt && !database->driver->adopt(database, thorough || !is_current, error))
        return false;
    return is_current || (database_begin(database, COMMIT_DURABLY, error) &&
                          database_end(database, migrate(database, schema, error), error));
}
