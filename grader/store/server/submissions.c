#include "store/server/submissions.h"

#include "base/buffer.h"

#include <string.h>

#define SUMMARY_COLUMNS                                                                                                \
    "s.id, s.user_id, u.name, s.problem, s.name, s.submitted_at, j.state, s.verdict, s.score,"                         \
    " s.assignment_id, a.name, s.is_partial"
#define SUMMARY_JOINS                                                                                                  \
    " JOIN users u ON u.id = s.user_id LEFT JOIN jobs j ON j.submission_id = s.id"                                     \
    " LEFT JOIN assignments a ON a.id = s.assignment_id"

static Submission summary_of_row(const SqlRows *rows, size_t row) {
    const char *job_state = cell_text(rows, row, 6);
    return (Submission){
        .id = cell_integer(rows, row, 0),
        .user_id = cell_integer(rows, row, 1),
        .user = cell_text(rows, row, 2),
        .problem = cell_text(rows, row, 3),
        .name = cell_text(rows, row, 4),
        .submitted_at = cell_integer(rows, row, 5),
        .state = !job_state                          ? STATE_DONE
                 : strcmp(job_state, "running") == 0 ? STATE_RUNNING
                                                     : STATE_QUEUED,
        .verdict = job_state ? NULL : cell_text(rows, row, 7),
        .score = job_state || !cell_text(rows, row, 8) ? -1 : (int)cell_integer(rows, row, 8),
        .assignment_id = cell_integer(rows, row, 9),
        .assignment = cell_text(rows, row, 10),
        .is_partial = !job_state && cell_integer(rows, row, 11),
    };
}

bool submission_find(Database *database, int64_t id, Arena *arena, Submission *submission, Error *error) {
    Sql find = SQL("SELECT " SUMMARY_COLUMNS ", j.stage, j.done, j.total, c.source, c.report,"
                   " (SELECT count(*) FROM jobs o WHERE j.state = 'queued' AND o.state = 'queued'"
                   " AND (o.turn, o.id) < (j.turn, j.id))"
                   " FROM submissions s JOIN contents c ON c.submission_id = s.id" SUMMARY_JOINS " WHERE s.id = $1",
                   sql_integer(id));
    SqlRows rows;
    *submission = (Submission){0};
    if (!database_query(database, find, arena, &rows, error))
        return false;
    if (rows.count == 0)
        return true;
    *submission = summary_of_row(&rows, 0);
    submission->progress =
        (JobProgress){cell_text(&rows, 0, 12), cell_integer(&rows, 0, 13), cell_integer(&rows, 0, 14)};
    submission->source = cell_text(&rows, 0, 15);
    submission->report = submission->state == STATE_DONE ? cell_text(&rows, 0, 16) : NULL;
    submission->ahead = cell_integer(&rows, 0, 17);
    return true;
}

bool submission_list(Database *database, SubmissionFilter filter, Arena *arena, Submission **submissions, size_t *count,
                     Error *error) {
    SqlValue values[6] = {sql_integer(filter.limit ? filter.limit : INT64_MAX),
                          sql_integer(filter.before_id ? filter.before_id : INT64_MAX)};
    size_t value_count = 2;
    SCOPED_BUFFER list = {0};
    buffer_puts(&list, "SELECT " SUMMARY_COLUMNS " FROM (SELECT * FROM submissions WHERE id < $2");
    if (filter.user_id) {
        values[value_count++] = sql_integer(filter.user_id);
        buffer_printf(&list, " AND user_id = $%zu", value_count);
    }
    if (filter.problem) {
        values[value_count++] = sql_text(filter.problem);
        buffer_printf(&list, " AND problem = $%zu", value_count);
    }
    if (filter.assignment_id) {
        values[value_count++] = sql_integer(filter.assignment_id);
        buffer_printf(&list, " AND assignment_id = $%zu", value_count);
    }
    if (filter.verdict) {
        values[value_count++] = sql_text(filter.verdict);
        buffer_printf(&list, " AND verdict = $%zu", value_count);
    }
    buffer_puts(&list, " ORDER BY id DESC LIMIT $1) AS s" SUMMARY_JOINS " ORDER BY s.id DESC");
    SqlRows rows;
    if (!database_query(database, (Sql){list.data, values, value_count}, arena, &rows, error))
        return false;
    *submissions = ARENA_NEW(arena, Submission, rows.count);
    *count = rows.count;
    for (size_t row = 0; row < rows.count; row++)
        (*submissions)[row] = summary_of_row(&rows, row);
    return true;
}

bool submission_partial_problems(Database *database, Arena *arena, Texts *problems, Error *error) {
    SqlRows rows;
    Sql list = SQL_PLAIN("SELECT DISTINCT problem FROM submissions WHERE is_partial = 1");
    if (!database_query(database, list, arena, &rows, error))
        return false;
    *problems = (Texts){ARENA_NEW(arena, const char *, rows.count), rows.count};
    for (size_t row = 0; row < rows.count; row++)
        problems->items[row] = cell_text(&rows, row, 0);
    return true;
}

bool standing_list(Database *database, int64_t user_id, Arena *arena, Standing **standings, size_t *count,
                   Error *error) {
    Sql list =
        SQL("SELECT u.id, u.name, a.problem, a.total, s.id, s.verdict, s.score, s.submitted_at, s.is_partial,"
            " CASE WHEN s.id IS NULL THEN (SELECT count(*) FROM submissions o JOIN jobs j ON j.submission_id = o.id"
            " WHERE o.user_id = a.user_id AND o.problem = a.problem AND o.assignment_id < 1) ELSE 1 END"
            " FROM attempts a JOIN users u ON u.id = a.user_id LEFT JOIN submissions s ON s.id ="
            " (SELECT id FROM submissions WHERE user_id = a.user_id AND problem = a.problem"
            /* With "= 0" a planner may take the index by assignment; the one by score needs no sorting. */
            " AND assignment_id < 1 AND score IS NOT NULL ORDER BY score DESC, id LIMIT 1)"
            " WHERE a.user_id BETWEEN $1 AND $2 AND u.removed_at IS NULL ORDER BY u.name, a.problem",
            sql_integer(user_id), sql_integer(user_id ? user_id : INT64_MAX));
    SqlRows rows;
    if (!database_query(database, list, arena, &rows, error))
        return false;
    *standings = ARENA_NEW(arena, Standing, rows.count);
    *count = rows.count;
    for (size_t row = 0; row < rows.count; row++)
        (*standings)[row] = (Standing){
            .user_id = cell_integer(&rows, row, 0),
            .user = cell_text(&rows, row, 1),
            .problem = cell_text(&rows, row, 2),
            .attempts = cell_integer(&rows, row, 3),
            .submission_id = cell_integer(&rows, row, 4),
            .verdict = cell_text(&rows, row, 5),
            .score = (int)cell_integer(&rows, row, 6),
            .submitted_at = cell_integer(&rows, row, 7),
            .is_partial = cell_integer(&rows, row, 8),
            .has_failed = cell_integer(&rows, row, 9) == 0,
        };
    return true;
}

bool assigned_submission_list(Database *database, int64_t assignment_id, int64_t user_id, Arena *arena,
                              AssignedSubmission **submissions, size_t *count, Error *error) {
    Sql list =
        SQL("SELECT s.id, s.user_id, s.problem, s.submitted_at, s.verdict, coalesce(s.score, -1), j.id, s.is_partial"
            " FROM submissions s LEFT JOIN jobs j ON j.submission_id = s.id"
            " WHERE s.assignment_id = $1 AND s.user_id BETWEEN $2 AND $3 ORDER BY s.user_id, s.problem, s.id",
            sql_integer(assignment_id), sql_integer(user_id), sql_integer(user_id ? user_id : INT64_MAX));
    SqlRows rows;
    if (!database_query(database, list, arena, &rows, error))
        return false;
    *submissions = ARENA_NEW(arena, AssignedSubmission, rows.count);
    *count = rows.count;
    for (size_t row = 0; row < rows.count; row++)
        (*submissions)[row] = (AssignedSubmission){
            .id = cell_integer(&rows, row, 0),
            .user_id = cell_integer(&rows, row, 1),
            .problem = cell_text(&rows, row, 2),
            .submitted_at = cell_integer(&rows, row, 3),
            .verdict = cell_text(&rows, row, 4),
            .score = (int)cell_integer(&rows, row, 5),
            .is_queued = cell_text(&rows, row, 6) != NULL,
            .is_partial = cell_integer(&rows, row, 7),
        };
    return true;
}
