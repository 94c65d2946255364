#include "store/server/assignments.h"

#include "store/server/accounts.h"

#include <sodium.h>
#include <string.h>

#define PARTICIPANT_COLUMNS "u.id, u.name, p.user_id, p.started_at, p.terms"

static Participant participant_of_row(const SqlRows *rows, size_t row) {
    return (Participant){.user_id = cell_integer(rows, row, 0),
                         .name = cell_text(rows, row, 1),
                         .has_joined = cell_text(rows, row, 2) != NULL,
                         .started_ms = cell_integer(rows, row, 3),
                         .own_terms = cell_text(rows, row, 4)};
}

/* Lists each person's terms under the name of their account, which a definition may spell in another case. */
static bool merge_terms(cJSON *students, const Participant *people, size_t count, Error *error) {
    SCOPED_ARENA scratch = {0};
    size_t listed_count = (size_t)cJSON_GetArraySize(students), at = 0;
    const char **names = ARENA_NEW(&scratch, const char *, listed_count);
    const char **keys = ARENA_NEW(&scratch, const char *, listed_count);
    for (const cJSON *item = students->child; item; item = item->next, at++) {
        names[at] = arena_strdup(&scratch, item->string);
        keys[at] = user_name_key(item->string, &scratch);
    }
    for (const Participant *person = people; person < people + count; person++) {
        const char *key = listed_count ? user_name_key(person->name, &scratch) : NULL;
        cJSON *terms = cJSON_DetachItemFromObjectCaseSensitive(students, person->name);
        for (size_t i = 0; i < listed_count && !terms; i++)
            if (strcmp(keys[i], key) == 0)
                terms = cJSON_DetachItemFromObjectCaseSensitive(students, names[i]);
        if (person->own_terms) {
            json_delete(&terms);
            if (!json_parse(bytes_of(person->own_terms), &terms, error))
                return false;
        }
        if (terms)
            cJSON_AddItemToObject(students, person->name, terms);
    }
    return true;
}

static bool read_definition(StoredAssignment *assignment, Participant *people, size_t count, Arena *arena,
                            Error *error) {
    SCOPED_JSON json = NULL;
    if (!json_parse(bytes_of(assignment->text), &json, error))
        return false;
    cJSON *students = cJSON_GetObjectItemCaseSensitive(json, "students") ?: cJSON_AddObjectToObject(json, "students");
    if (!merge_terms(students, people, count, error) ||
        !assignment_from_json(json, NULL, arena, &assignment->definition, error))
        return false;
    for (size_t i = 0; i < count; i++)
        people[i].terms = assignment_student(&assignment->definition, people[i].name);
    return true;
}

bool assignments_read(Database *database, AssignmentFilter filter, int64_t user_id, Arena *arena,
                      StoredAssignment **assignments, size_t *count, Error *error) {
    Sql read = SQL("SELECT " PARTICIPANT_COLUMNS ", a.id, a.definition, a.is_released, now_ms(),"
                   " (SELECT 1 FROM participants WHERE assignment_id = a.id AND is_invited = 1 LIMIT 1)"
                   " FROM assignments a JOIN users u ON u.id = $1"
                   " LEFT JOIN participants p ON p.assignment_id = a.id AND p.user_id = u.id"
                   " WHERE $2 IN (0, a.id) AND a.name = coalesce($3, a.name) ORDER BY a.id DESC",
                   sql_integer(user_id), sql_integer(filter.id), sql_text(filter.name));
    SqlRows rows;
    if (!database_query(database, read, arena, &rows, error))
        return false;
    *assignments = ARENA_NEW(arena, StoredAssignment, rows.count);
    *count = rows.count;
    for (size_t row = 0; row < rows.count; row++) {
        StoredAssignment *assignment = &(*assignments)[row];
        *assignment = (StoredAssignment){.user = participant_of_row(&rows, row),
                                         .id = cell_integer(&rows, row, 5),
                                         .text = cell_text(&rows, row, 6),
                                         .is_released = cell_integer(&rows, row, 7),
                                         .now_ms = cell_integer(&rows, row, 8),
                                         .has_invitations = cell_integer(&rows, row, 9)};
        if (!read_definition(assignment, &assignment->user, 1, arena, error))
            return false;
    }
    return true;
}

bool participants_read(Database *database, StoredAssignment *assignment, Arena *arena, Participant **participants,
                       size_t *count, Error *error) {
    Sql read = SQL("SELECT " PARTICIPANT_COLUMNS " FROM users u"
                   " LEFT JOIN participants p ON p.assignment_id = $1 AND p.user_id = u.id"
                   " WHERE u.id != $2 AND u.removed_at IS NULL"
                   " AND (p.user_id IS NOT NULL OR ($3 = 0 AND u.password_hash IS NOT NULL)) ORDER BY u.name",
                   sql_integer(assignment->id), sql_integer(OWNER_ID), sql_integer(assignment->has_invitations));
    SqlRows rows;
    if (!database_query(database, read, arena, &rows, error))
        return false;
    *participants = ARENA_NEW(arena, Participant, rows.count);
    *count = rows.count;
    for (size_t row = 0; row < rows.count; row++)
        (*participants)[row] = participant_of_row(&rows, row);
    return read_definition(assignment, *participants, *count, arena, error);
}

AssignmentPhase assignment_phase(const StoredAssignment *assignment, const Participant *participant) {
    Participation so_far = {.started_ms = participant->started_ms};
    switch (assignment_admit(&assignment->definition, participant->terms, so_far, assignment->now_ms)) {
    case REFUSED_NOT_OPEN: return PHASE_UPCOMING;
    case REFUSED_NOT_STARTED: return participant->user_id == OWNER_ID ? PHASE_RUNNING : PHASE_READY;
    case REFUSED_TIME_OVER: return PHASE_OVER;
    default: return PHASE_RUNNING;
    }
}

/* Until the transaction ends, so that a definition and people's terms are never changed past each other. */
static bool lock_assignment(Database *database, AssignmentFilter filter, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char *lock = arena_printf(&scratch, "SELECT id FROM assignments WHERE id = $1 OR name = $2%s",
                                    database_dialect(database)->lock_row);
    return database_change(database, SQL(lock, sql_integer(filter.id), sql_text(filter.name)), NULL, error);
}

static bool check_terms(Database *database, AssignmentFilter filter, Error *error) {
    SCOPED_ARENA scratch = {0};
    StoredAssignment *assignments;
    Participant *people;
    size_t count;
    return assignments_read(database, filter, OWNER_ID, &scratch, &assignments, &count, error) &&
           (count == 0 || participants_read(database, assignments, &scratch, &people, &count, error));
}

static bool count_submissions(Database *database, int64_t id, int64_t *count, Error *error) {
    Sql others = SQL("SELECT count(*) FROM submissions WHERE assignment_id = $1 AND user_id != $2", sql_integer(id),
                     sql_integer(OWNER_ID));
    return database_integer(database, others, count, error);
}

static bool choose_seed(Database *database, const StoredAssignment *old, Assignment *definition, Error *error) {
    int64_t submission_count = 0;
    if (!definition->has_seed) {
        randombytes_buf(&definition->seed, sizeof definition->seed);
        definition->seed = old ? old->definition.seed : definition->seed >> 1;
        definition->has_seed = true;
    }
    if (old && old->definition.seed != definition->seed &&
        !count_submissions(database, old->id, &submission_count, error))
        return false;
    return submission_count == 0 ||
           fail_input(error,
                      "\"%s\" has submissions, so its seed cannot change; leave \"seed\" out to keep it, or give the "
                      "assignment another \"id\"",
                      definition->id);
}

static bool write_assignment(Database *database, Assignment definition, const char *provided, bool may_replace,
                             bool *saved, Error *error) {
    SCOPED_ARENA scratch = {0};
    AssignmentFilter filter = {.name = definition.id};
    StoredAssignment *old;
    size_t count;
    if (!lock_assignment(database, filter, error) ||
        !assignments_read(database, filter, OWNER_ID, &scratch, &old, &count, error))
        return false;
    if (count && !may_replace)
        return true;
    if (!choose_seed(database, count ? old : NULL, &definition, error))
        return false;
    SCOPED_JSON json = assignment_to_json(&definition);
    SCOPED_BUFFER text = {0};
    json_print(json, false, &text);
    const char *write =
        count ? "UPDATE assignments SET definition = $2, provided = coalesce($3, provided) WHERE name = $1"
              : "INSERT INTO assignments (name, definition, provided) VALUES ($1, $2, $3)"
                " ON CONFLICT DO NOTHING";
    int64_t changed = 0;
    if (!database_change(database, SQL(write, sql_text(definition.id), sql_text(text.data), sql_text(provided)),
                         &changed, error))
        return false;
    *saved = changed > 0;
    return check_terms(database, filter, error) || fail_within(error, "the terms that someone was given no longer fit");
}

bool assignment_save(Database *database, const Assignment *definition, const char *provided, bool may_replace,
                     bool *saved, Error *error) {
    *saved = false;
    return database_begin(database, COMMIT_DURABLY, error) &&
           database_end(database, write_assignment(database, *definition, provided, may_replace, saved, error), error);
}

bool assignment_read_provided(Database *database, int64_t id, Arena *arena, const char **provided, Error *error) {
    SqlRows rows;
    if (!database_query(database, SQL("SELECT provided FROM assignments WHERE id = $1", sql_integer(id)), arena, &rows,
                        error))
        return false;
    *provided = rows.count ? cell_text(&rows, 0, 0) : NULL;
    return true;
}

static bool delete_assignment(Database *database, int64_t id, Error *error) {
    static const char *const DELETIONS[] = {"DELETE FROM tokens WHERE assignment_id = $1",
                                            "DELETE FROM participants WHERE assignment_id = $1",
                                            "DELETE FROM assignments WHERE id = $1"};
    int64_t submission_count = 0;
    /* Counted last: by then any submission that was under way has been stored or must fail. */
    for (size_t i = 0; i < COUNT_OF(DELETIONS); i++)
        if (!database_change(database, SQL(DELETIONS[i], sql_integer(id)), NULL, error))
            return false;
    return count_submissions(database, id, &submission_count, error) &&
           (submission_count == 0 || fail_input(error, "it has submissions, so it stays; close it instead"));
}

bool assignment_remove(Database *database, int64_t id, Error *error) {
    return database_begin(database, COMMIT_DURABLY, error) &&
           database_end(database, delete_assignment(database, id, error), error);
}

bool assignment_release(Database *database, int64_t id, bool is_released, Error *error) {
    Sql set = SQL("UPDATE assignments SET is_released = $2 WHERE id = $1", sql_integer(id), sql_integer(is_released));
    return database_change(database, set, NULL, error);
}

#define JOIN_AND_SET(column, value)                                                                                    \
    "INSERT INTO participants (assignment_id, user_id, " column ") VALUES ($1, $2, $3)"                                \
    " ON CONFLICT (assignment_id, user_id) DO UPDATE SET " column " = " value

bool participant_invite(Database *database, int64_t assignment_id, int64_t user_id, Error *error) {
    Sql invite =
        SQL(JOIN_AND_SET("is_invited", "$3"), sql_integer(assignment_id), sql_integer(user_id), sql_integer(1));
    return database_change(database, invite, NULL, error);
}

bool participant_start(Database *database, int64_t assignment_id, int64_t user_id, int64_t now_ms, Error *error) {
    Sql start = SQL(JOIN_AND_SET("started_at", "coalesce(participants.started_at, $3)"), sql_integer(assignment_id),
                    sql_integer(user_id), sql_integer(now_ms));
    return database_change(database, start, NULL, error);
}

bool participant_set_terms(Database *database, int64_t assignment_id, int64_t user_id, const char *terms,
                           Error *error) {
    AssignmentFilter filter = {.id = assignment_id};
    Sql set = SQL(JOIN_AND_SET("terms", "$3"), sql_integer(assignment_id), sql_integer(user_id), sql_text(terms));
    return database_begin(database, COMMIT_DURABLY, error) &&
           database_end(database,
                        lock_assignment(database, filter, error) && database_change(database, set, NULL, error) &&
                            check_terms(database, filter, error),
                        error);
}
