/* A job is 'queued', then 'running', and then it is deleted; a question is 'answered' until it has been read.
 * Jobs are taken in the order of their turns. Each user has a lane, and a new job's turn is one past the later
 * of the next turn to be taken and the last one in its lane. */
#include "store/server/queue.h"

#include "store/server/accounts.h"
#include "store/server/assignments.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum { REJUDGE_LANE = 0, QUESTION_LIFETIME_MS = 10 * 60 * 1000 };

/* A job that comes back has waited its turn already. */
#define BACK_TO_QUEUE "UPDATE jobs SET state = 'queued', turn = 0, lease = NULL, worker = NULL, stage = NULL"

static Topic topic_of(const char *kind, int64_t id) {
    Topic topic;
    snprintf(topic.text, sizeof topic.text, "%s-%" PRId64, kind, id);
    return topic;
}

Topic topic_of_submission(int64_t submission_id) { return topic_of("submission", submission_id); }

Topic topic_of_question(int64_t question_id) { return topic_of("question", question_id); }

static void announce_work(Database *database) { database_notify(database, CHANNEL_WORK, "job"); }

static void announce_change(Database *database, const Job *job) {
    Topic topic = job->submission_id ? topic_of_submission(job->submission_id) : topic_of_question(job->id);
    database_notify(database, CHANNEL_UPDATES, topic.text);
}

static bool next_turn(Database *database, int64_t lane, int64_t *turn, Error *error) {
    Sql later = SQL("SELECT max(turn) FROM (SELECT min(turn) AS turn FROM jobs WHERE state = 'queued' AND turn > 0"
                    " UNION ALL SELECT max(turn) FROM jobs WHERE lane = $1 AND state = 'queued') AS turns",
                    sql_integer(lane));
    if (!database_integer(database, later, turn, error))
        return false;
    ++*turn;
    return true;
}

/* So that one user's requests are counted and given turns one at a time. */
static bool lock_user(Database *database, int64_t user_id, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char *lock =
        arena_printf(&scratch, "SELECT id FROM users WHERE id = $1%s", database_dialect(database)->lock_row);
    return database_change(database, SQL(lock, sql_integer(user_id)), NULL, error);
}

static bool check_room(Database *database, int64_t user_id, Receipt *receipt, Error *error) {
    SCOPED_ARENA scratch = {0};
    SqlRows rows;
    Sql count = SQL("SELECT count(CASE WHEN lane = $1 THEN 1 END), count(*) FROM jobs WHERE lane > $2",
                    sql_integer(user_id), sql_integer(REJUDGE_LANE));
    if (!database_query(database, count, &scratch, &rows, error))
        return false;
    receipt->status = cell_integer(&rows, 0, 0) >= QUEUE_LIMIT_PER_USER ? QUEUE_FULL_FOR_USER
                      : cell_integer(&rows, 0, 1) >= QUEUE_LIMIT        ? QUEUE_FULL
                                                                        : QUEUE_TAKEN;
    return true;
}

static bool add_job(Database *database, int64_t user_id, SqlValue submission_id, const char *question, int64_t *job_id,
                    Error *error) {
    int64_t turn = 0;
    return next_turn(database, user_id, &turn, error) &&
           database_integer(database,
                            SQL("INSERT INTO jobs (lane, turn, submission_id, question, created_at)"
                                " VALUES ($1, $2, $3, $4, now_ms()) RETURNING id",
                                sql_integer(user_id), sql_integer(turn), submission_id, sql_text(question)),
                            job_id, error);
}

static int64_t stored_size(const SubmittedFile *entry) {
    return (int64_t)strlen(entry->source) + REPORT_ALLOWANCE_BYTES;
}

static bool add_submission(Database *database, Sender sender, const SubmittedFile *entry, int64_t now_ms, int64_t *id,
                           Error *error) {
    Sql add = SQL("INSERT INTO submissions (user_id, problem, name, style, request_key, submitted_at, assignment_id)"
                  " VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id",
                  sql_integer(sender.user_id), sql_text(entry->problem), sql_text(entry->name), sql_text(entry->style),
                  sql_text(sender.request_key), sql_integer(now_ms), sql_integer(sender.assignment_id));
    if (!database_integer(database, add, id, error))
        return false;
    Sql add_source =
        SQL("INSERT INTO contents (submission_id, source) VALUES ($1, $2)", sql_integer(*id), sql_text(entry->source));
    Sql charge = SQL("UPDATE users SET stored_bytes = stored_bytes + $2 WHERE id = $1", sql_integer(sender.user_id),
                     sql_integer(stored_size(entry)));
    Sql count = SQL("INSERT INTO attempts VALUES ($1, $2, 1) ON CONFLICT (user_id, problem)"
                    " DO UPDATE SET total = attempts.total + 1",
                    sql_integer(sender.user_id), sql_text(entry->problem));
    int64_t job_id = 0;
    return database_change(database, add_source, NULL, error) && database_change(database, charge, NULL, error) &&
           (sender.assignment_id ? participant_start(database, sender.assignment_id, sender.user_id, now_ms, error)
                                 : database_change(database, count, NULL, error)) &&
           add_job(database, sender.user_id, sql_integer(*id), NULL, &job_id, error);
}

static bool check_terms(Database *database, Sender sender, const char *problem, int64_t now_ms, Receipt *receipt,
                        Error *error) {
    SCOPED_ARENA scratch = {0};
    StoredAssignment *assignment;
    size_t count;
    SqlRows rows;
    Sql earlier = SQL("SELECT count(*), max(submitted_at) FROM submissions"
                      " WHERE assignment_id = $1 AND user_id = $2 AND problem = $3",
                      sql_integer(sender.assignment_id), sql_integer(sender.user_id), sql_text(problem));
    if (!assignments_read(database, (AssignmentFilter){.id = sender.assignment_id}, sender.user_id, &scratch,
                          &assignment, &count, error) ||
        !database_query(database, earlier, &scratch, &rows, error))
        return false;
    if (count == 0)
        return fail_input(error, "the assignment has been deleted");
    Participation so_far = {assignment->user.started_ms, cell_integer(&rows, 0, 0), cell_integer(&rows, 0, 1)};
    receipt->admission = assignment_admit(&assignment->definition, assignment->user.terms, so_far, now_ms);
    receipt->wait_ms = so_far.last_attempt_ms + assignment->definition.seconds_between_attempts * 1000 - now_ms;
    if (receipt->admission != ADMITTED)
        receipt->status = QUEUE_AGAINST_TERMS;
    return true;
}

static bool submit_once(Database *database, Sender sender, const SubmittedFile *entry, Receipt *receipt, Error *error) {
    SCOPED_ARENA scratch = {0};
    SqlRows rows;
    Sql read = SQL("SELECT now_ms(), stored_bytes, (SELECT id FROM submissions WHERE user_id = $1 AND request_key = $2)"
                   " FROM users WHERE id = $1",
                   sql_integer(sender.user_id), sql_text(sender.request_key));
    if (!lock_user(database, sender.user_id, error) || !database_query(database, read, &scratch, &rows, error))
        return false;
    if (rows.count == 0)
        return fail_internal(error, "the store has no user %" PRId64, sender.user_id);
    int64_t now_ms = cell_integer(&rows, 0, 0);
    receipt->id = cell_integer(&rows, 0, 2);
    if (receipt->id)
        return true;
    if (sender.quota_bytes && cell_integer(&rows, 0, 1) + stored_size(entry) > sender.quota_bytes)
        receipt->status = QUEUE_OVER_QUOTA;
    if (sender.assignment_id && sender.user_id != OWNER_ID &&
        !check_terms(database, sender, entry->problem, now_ms, receipt, error))
        return false;
    if (receipt->status == QUEUE_TAKEN && !check_room(database, sender.user_id, receipt, error))
        return false;
    return receipt->status != QUEUE_TAKEN || add_submission(database, sender, entry, now_ms, &receipt->id, error);
}

bool queue_submit(Database *database, Sender sender, const SubmittedFile *entry, Receipt *receipt, Error *error) {
    *receipt = (Receipt){0};
    if (!database_begin(database, COMMIT_DURABLY, error) ||
        !database_end(database, submit_once(database, sender, entry, receipt, error), error))
        return false;
    if (receipt->status == QUEUE_TAKEN)
        announce_work(database);
    return true;
}

bool queue_rejudge(Database *database, RejudgeFilter filter, int64_t *count, Error *error) {
    int64_t turn = 0;
    if (!next_turn(database, REJUDGE_LANE, &turn, error))
        return false;
    SCOPED_ARENA scratch = {0};
    const char *text =
        arena_printf(&scratch,
                     "INSERT INTO jobs (lane, turn, submission_id, created_at)"
                     " SELECT $1, $2 + row_number() OVER (ORDER BY id) - 1, id, now_ms() FROM submissions"
                     " WHERE %s AND $3 IN (0, id) AND $4 IN (0, user_id) AND $7 IN (0, assignment_id)"
                     " AND problem = coalesce($5, problem) AND verdict = coalesce($6, verdict) ON CONFLICT DO NOTHING",
                     filter.only_partial ? "is_partial = 1" : "verdict IS NOT NULL");
    Sql add = SQL(text, sql_integer(REJUDGE_LANE), sql_integer(turn), sql_integer(filter.submission_id),
                  sql_integer(filter.user_id), sql_text(filter.problem), sql_text(filter.verdict),
                  sql_integer(filter.assignment_id));
    if (!database_change(database, add, count, error))
        return false;
    announce_work(database);
    return true;
}

bool queue_ask(Database *database, int64_t user_id, const char *question, Receipt *receipt, Error *error) {
    *receipt = (Receipt){0};
    if (!database_begin(database, COMMIT_WITHOUT_SYNC, error))
        return false;
    bool asked =
        lock_user(database, user_id, error) && check_room(database, user_id, receipt, error) &&
        (receipt->status != QUEUE_TAKEN || add_job(database, user_id, sql_text(NULL), question, &receipt->id, error));
    if (!database_end(database, asked, error))
        return false;
    announce_work(database);
    return true;
}

bool queue_read_answer(Database *database, int64_t question_id, Arena *arena, const char **answer, Error *error) {
    SqlRows rows;
    if (!database_query(database, SQL("SELECT answer FROM jobs WHERE id = $1", sql_integer(question_id)), arena, &rows,
                        error))
        return false;
    *answer = rows.count ? cell_text(&rows, 0, 0) : NULL;
    return true;
}

static bool change_hastily(Database *database, Sql sql, int64_t *changed, Error *error) {
    return database_begin(database, COMMIT_WITHOUT_SYNC, error) &&
           database_end(database, database_change(database, sql, changed, error), error);
}

bool queue_forget(Database *database, int64_t question_id, Error *error) {
    Sql forget = SQL("DELETE FROM jobs WHERE id = $1 AND submission_id IS NULL", sql_integer(question_id));
    return change_hastily(database, forget, NULL, error);
}

static bool take_next(Database *database, const char *worker, int64_t lease_ms, Arena *arena, Job *job, Error *error) {
    /* Random rather than counted, because a crash of the database may undo a claim that a worker still acts on. */
    randombytes_buf(&job->lease, sizeof job->lease);
    const char *take = arena_printf(
        arena,
        "UPDATE jobs SET state = 'running', claims = claims + 1, worker = $1, lease = $2, lease_ends_at = now_ms() + $3"
        " WHERE id = (SELECT id FROM jobs WHERE state = 'queued' ORDER BY turn, id LIMIT 1%s)"
        " RETURNING id, claims, submission_id, question",
        database_dialect(database)->skip_locked);
    SqlRows rows;
    if (!database_query(database, SQL(take, sql_text(worker), sql_integer(job->lease), sql_integer(lease_ms)), arena,
                        &rows, error))
        return false;
    if (rows.count == 0)
        return true;
    job->id = cell_integer(&rows, 0, 0);
    job->claims = cell_integer(&rows, 0, 1);
    job->submission_id = cell_integer(&rows, 0, 2);
    job->question = cell_text(&rows, 0, 3);
    if (job->question)
        return true;
    Sql read = SQL("SELECT problem, name, style, source, assignment_id, report"
                   " FROM submissions JOIN contents ON submission_id = id WHERE id = $1",
                   sql_integer(job->submission_id));
    if (!database_query(database, read, arena, &rows, error))
        return false;
    if (rows.count == 0)
        return fail_internal(error, "the store has no source for submission %" PRId64, job->submission_id);
    job->entry =
        (SubmittedFile){cell_text(&rows, 0, 0), cell_text(&rows, 0, 1), cell_text(&rows, 0, 2), cell_text(&rows, 0, 3)};
    job->assignment_id = cell_integer(&rows, 0, 4);
    job->earlier_report = cell_text(&rows, 0, 5);
    return true;
}

bool queue_claim(Database *database, const char *worker, int64_t lease_ms, Arena *arena, Job *job, Error *error) {
    *job = (Job){0};
    if (!database_begin(database, COMMIT_WITHOUT_SYNC, error) ||
        !database_end(database, take_next(database, worker, lease_ms, arena, job, error), error))
        return false;
    if (job->submission_id)
        announce_change(database, job);
    return true;
}

bool queue_renew(Database *database, const Job *job, int64_t lease_ms, JobProgress progress, Error *error) {
    Sql renew = SQL("UPDATE jobs SET lease_ends_at = now_ms() + $3, stage = $4, done = $5, total = $6"
                    " WHERE id = $1 AND lease = $2",
                    sql_integer(job->id), sql_integer(job->lease), sql_integer(lease_ms), sql_text(progress.stage),
                    sql_integer(progress.done), sql_integer(progress.total));
    if (!change_hastily(database, renew, NULL, error))
        return false;
    announce_change(database, job);
    return true;
}

static bool store_report(Database *database, const Job *job, JobResult outcome, int64_t *held, Error *error) {
    Sql remove = SQL("DELETE FROM jobs WHERE id = $1 AND lease = $2", sql_integer(job->id), sql_integer(job->lease));
    Sql set_verdict =
        SQL("UPDATE submissions SET verdict = $2, score = $3, is_partial = $4 WHERE id = $1",
            sql_integer(job->submission_id), sql_text(outcome.verdict),
            outcome.score < 0 ? sql_text(NULL) : sql_integer(outcome.score), sql_integer(outcome.is_partial));
    Sql set_report = SQL("UPDATE contents SET report = $2 WHERE submission_id = $1", sql_integer(job->submission_id),
                         sql_text(outcome.text));
    return database_change(database, remove, held, error) &&
           (!*held || (database_change(database, set_verdict, NULL, error) &&
                       database_change(database, set_report, NULL, error)));
}

bool queue_finish(Database *database, const Job *job, JobResult outcome, bool *stored, Error *error) {
    int64_t held = 0;
    Sql answer = SQL("UPDATE jobs SET state = 'answered', answer = $3, lease = NULL WHERE id = $1 AND lease = $2",
                     sql_integer(job->id), sql_integer(job->lease), sql_text(outcome.text));
    bool done = job->question ? change_hastily(database, answer, &held, error)
                              : database_begin(database, COMMIT_DURABLY, error) &&
                                    database_end(database, store_report(database, job, outcome, &held, error), error);
    *stored = done && held;
    if (*stored)
        announce_change(database, job);
    return done;
}

bool queue_release(Database *database, const Job *job, bool tried, Error *error) {
    Sql release = SQL(BACK_TO_QUEUE ", claims = claims - $3 WHERE id = $1 AND lease = $2", sql_integer(job->id),
                      sql_integer(job->lease), sql_integer(!tried));
    if (!change_hastily(database, release, NULL, error))
        return false;
    announce_work(database);
    return true;
}

bool queue_recover(Database *database, const char *dead_worker, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char *skip_locked = database_dialect(database)->skip_locked;
    const char *take_back = arena_printf(&scratch,
                                         BACK_TO_QUEUE " WHERE id IN (SELECT id FROM jobs WHERE state = 'running'"
                                                       " AND (lease_ends_at < now_ms() OR worker = $1)%s)",
                                         skip_locked);
    const char *drop = arena_printf(&scratch,
                                    "DELETE FROM jobs WHERE id IN (SELECT id FROM jobs"
                                    " WHERE submission_id IS NULL AND created_at < now_ms() - $1%s)",
                                    skip_locked);
    int64_t taken = 0;
    if (!change_hastily(database, SQL(take_back, sql_text(dead_worker)), &taken, error))
        return false;
    if (taken)
        announce_work(database);
    return change_hastily(database, SQL(drop, sql_integer(QUESTION_LIFETIME_MS)), NULL, error);
}

/* In one statement: between two, a job that goes back to the queue would be in neither count. */
bool queue_count(Database *database, int64_t *queued, int64_t *running, Error *error) {
    SCOPED_ARENA scratch = {0};
    SqlRows rows;
    Sql count = SQL_PLAIN("SELECT (SELECT count(*) FROM jobs WHERE state = 'queued'),"
                          " (SELECT count(*) FROM jobs WHERE state = 'running')");
    if (!database_query(database, count, &scratch, &rows, error))
        return false;
    *queued = cell_integer(&rows, 0, 0);
    *running = cell_integer(&rows, 0, 1);
    return true;
}
