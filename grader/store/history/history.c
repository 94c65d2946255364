#include "store/history/history.h"

#include "base/file.h"
#include "base/places.h"
#include "store/schema.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum { SMALL_FILE_BYTES = 4 * 1024 * 1024 };

struct History {
    Database *database;
    int claims_fd; /* a lock on byte N of this file holds interview N */
};

/* Sources and reports have a table of their own, so that listing attempts never reads them. */
static const char *const MIGRATIONS[] = {
    "CREATE TABLE interviews ("
    "  id INTEGER PRIMARY KEY, problem TEXT NOT NULL, problem_folder TEXT, folder TEXT NOT NULL,"
    "  seed INTEGER NOT NULL, started_at INTEGER NOT NULL, limit_ms INTEGER NOT NULL,"
    "  planned_stages INTEGER NOT NULL, finished_at INTEGER);"
    "CREATE TABLE stages ("
    "  interview INTEGER NOT NULL REFERENCES interviews, id TEXT NOT NULL, title TEXT NOT NULL, problem TEXT,"
    "  file TEXT, outcome TEXT NOT NULL, spent_ms INTEGER NOT NULL, tries INTEGER NOT NULL, hints INTEGER NOT NULL,"
    "  saw_solution INTEGER NOT NULL, next_hint INTEGER NOT NULL, hinted_mistake TEXT,"
    "  next_question INTEGER NOT NULL, wrong_answers INTEGER NOT NULL, missed_any INTEGER NOT NULL,"
    "  saved_at INTEGER NOT NULL, UNIQUE (interview, id));"
    "CREATE TABLE attempts ("
    "  id INTEGER PRIMARY KEY, interview INTEGER NOT NULL REFERENCES interviews, stage TEXT NOT NULL,"
    "  problem TEXT NOT NULL, made_at INTEGER NOT NULL, elapsed_ms INTEGER NOT NULL, verdict TEXT NOT NULL,"
    "  score INTEGER NOT NULL, time TEXT, space TEXT, mistake TEXT);"
    "CREATE TABLE details ("
    "  attempt INTEGER PRIMARY KEY REFERENCES attempts, source BLOB NOT NULL, report TEXT NOT NULL);"
    "CREATE TABLE mistakes ("
    "  id INTEGER PRIMARY KEY, interview INTEGER NOT NULL REFERENCES interviews, stage TEXT NOT NULL,"
    "  text TEXT NOT NULL);",
};

static const Schema SCHEMA = {
    .application_id = 0x47524448, /* "GRDH" */
    .migrations = MIGRATIONS,
    .migration_count = COUNT_OF(MIGRATIONS),
};

static const char *const OUTCOME_NAMES[OUTCOME_COUNT] = {
    [OUTCOME_OPEN] = "open",       [OUTCOME_PASSED] = "passed",       [OUTCOME_MISSED] = "missed",
    [OUTCOME_SKIPPED] = "skipped", [OUTCOME_UNCHECKED] = "unchecked",
};

const char *outcome_name(StageOutcome outcome) { return OUTCOME_NAMES[outcome]; }

static StageOutcome outcome_named(const char *name) {
    for (StageOutcome outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        if (strcmp(name, OUTCOME_NAMES[outcome]) == 0)
            return outcome;
    return OUTCOME_OPEN;
}

int64_t interview_elapsed_ms(const InterviewRecord *record) {
    int64_t elapsed_ms = 0;
    for (size_t i = 0; i < record->stage_count; i++)
        elapsed_ms += record->stages[i].spent_ms;
    return elapsed_ms;
}

/* For a column that the schema keeps from being NULL, in a file that may be damaged. */
static const char *required_text(const SqlRows *rows, size_t row, size_t column) {
    return cell_bytes(rows, row, column).data;
}

bool history_path(Arena *arena, const char **path, Error *error) {
    const char *folder = place_data(arena);
    if (!folder)
        return fail_input(error, "there is no folder for the practice history: set HOME or XDG_DATA_HOME");
    *path = path_join(arena, folder, "history.sqlite");
    return true;
}

static bool make_folder(const char *path, Error *error) {
    return folder_make(path, 0700, error) ||
           fail_within(error, "the practice history needs a folder; XDG_DATA_HOME chooses another");
}

/* A reader can do no harm, so it searches for damage only where that takes no time. */
static bool is_small(const char *path) {
    struct stat status;
    return stat(path, &status) != 0 || status.st_size <= SMALL_FILE_BYTES;
}

static bool open_claims(History *history, const char *path, Error *error) {
    history->claims_fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    return history->claims_fd >= 0 || fail_input_errno(error, "cannot open %s", path);
}

bool history_open(const char *path, bool for_writing, History **history, Error *error) {
    SCOPED_ARENA scratch = {0};
    History *opened = memory_or_exit(calloc(1, sizeof *opened));
    opened->claims_fd = -1;
    if (!make_folder(path_parent(&scratch, path), error) ||
        !database_open_sqlite(path, "practice history", ERROR_INPUT, &opened->database, error) ||
        !schema_apply(opened->database, &SCHEMA, for_writing || is_small(path), error) ||
        (for_writing && !open_claims(opened, arena_printf(&scratch, "%s-claims", path), error))) {
        history_close(&opened);
        return false;
    }
    *history = opened;
    return true;
}

void history_close(History **history) {
    if (!*history)
        return;
    database_close(&(*history)->database);
    fd_close(&(*history)->claims_fd);
    free(*history);
    *history = NULL;
}

/* A process's record locks are not passed to its children, and go when it does. */
static bool claim(History *history, int64_t interview) {
    struct flock byte = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = interview, .l_len = 1};
    return fcntl(history->claims_fd, F_SETLK, &byte) == 0;
}

static bool insert_interview(History *history, InterviewRecord *record, Error *error) {
    return database_integer(history->database,
                            SQL("INSERT INTO interviews VALUES (NULL, $1, $2, $3, $4, $5, $6, $7, NULL) RETURNING id",
                                sql_text(record->problem), sql_text(record->problem_folder), sql_text(record->folder),
                                sql_integer((int64_t)record->seed), sql_integer(record->started_at),
                                sql_integer(record->limit_ms), sql_integer(record->planned_stages)),
                            &record->id, error) &&
           (claim(history, record->id) || fail_errno(error, "cannot lock the new interview"));
}

bool history_start(History *history, InterviewRecord *record, Error *error) {
    return database_begin(history->database, COMMIT_DURABLY, error) &&
           database_end(history->database, insert_interview(history, record, error), error);
}

static bool read_stages(History *history, Arena *arena, InterviewRecord *record, Error *error) {
    Sql select = SQL("SELECT id, title, problem, file, outcome, spent_ms, tries, hints, saw_solution, "
                     "next_hint, hinted_mistake, next_question, wrong_answers, missed_any "
                     "FROM stages WHERE interview = $1 ORDER BY rowid",
                     sql_integer(record->id));
    SqlRows rows;
    if (!database_query(history->database, select, arena, &rows, error))
        return false;
    for (size_t row = 0; row < rows.count; row++)
        *ARENA_PUSH(arena, record->stages, record->stage_count) = (StageRecord){
            .id = required_text(&rows, row, 0),
            .title = required_text(&rows, row, 1),
            .problem = cell_text(&rows, row, 2),
            .file = cell_text(&rows, row, 3),
            .outcome = outcome_named(required_text(&rows, row, 4)),
            .spent_ms = cell_integer(&rows, row, 5),
            .tries = cell_integer(&rows, row, 6),
            .hints = cell_integer(&rows, row, 7),
            .saw_solution = cell_integer(&rows, row, 8) != 0,
            .next_hint = cell_integer(&rows, row, 9),
            .hinted_mistake = cell_text(&rows, row, 10),
            .next_question = cell_integer(&rows, row, 11),
            .wrong_answers = cell_integer(&rows, row, 12),
            .missed_any = cell_integer(&rows, row, 13) != 0,
        };
    return true;
}

/* One without a stage never got as far as its statement, and does not count. */
static bool read_latest(History *history, int64_t id, const char *problem, bool claiming, Arena *arena,
                        InterviewRecord *record, Error *error) {
    Sql select = SQL("SELECT id, problem, problem_folder, folder, seed, started_at, limit_ms, planned_stages "
                     "FROM interviews WHERE ($1 IS NULL OR problem = $1) "
                     "AND (finished_at IS NULL OR NOT $2) AND $3 IN (0, id) "
                     "AND EXISTS (SELECT 1 FROM stages WHERE interview = interviews.id) ORDER BY id DESC "
                     "LIMIT iif($2, -1, 1)",
                     sql_text(problem), sql_integer(claiming), sql_integer(id));
    SqlRows rows;
    if (!database_query(history->database, select, arena, &rows, error))
        return false;
    *record = (InterviewRecord){0};
    for (size_t row = 0; record->id == 0 && row < rows.count; row++)
        if (!claiming || claim(history, cell_integer(&rows, row, 0)))
            *record = (InterviewRecord){
                .id = cell_integer(&rows, row, 0),
                .problem = required_text(&rows, row, 1),
                .problem_folder = cell_text(&rows, row, 2),
                .folder = required_text(&rows, row, 3),
                .seed = (uint64_t)cell_integer(&rows, row, 4),
                .started_at = cell_integer(&rows, row, 5),
                .limit_ms = cell_integer(&rows, row, 6),
                .planned_stages = cell_integer(&rows, row, 7),
            };
    return read_stages(history, arena, record, error);
}

bool history_claim(History *history, const char *problem, Arena *arena, InterviewRecord *record, Error *error) {
    /* As a writer, so that no interview can be finished and let go between being read and being claimed. */
    return database_begin(history->database, COMMIT_DURABLY, error) &&
           database_end(history->database, read_latest(history, 0, problem, true, arena, record, error), error);
}

bool history_latest(History *history, int64_t id, const char *problem, Arena *arena, InterviewRecord *record,
                    Error *error) {
    return read_latest(history, id, problem, false, arena, record, error);
}

static bool write_stage(History *history, const InterviewRecord *record, const StageRecord *stage, Error *error) {
    return database_change(history->database,
                           SQL("UPDATE interviews SET folder = $2, limit_ms = $3 WHERE id = $1",
                               sql_integer(record->id), sql_text(record->folder), sql_integer(record->limit_ms)),
                           NULL, error) &&
           database_change(
               history->database,
               SQL("INSERT INTO stages VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, "
                   "$16) ON CONFLICT (interview, id) DO UPDATE SET file = $5, outcome = $6, spent_ms = $7, "
                   "tries = $8, hints = $9, saw_solution = $10, next_hint = $11, hinted_mistake = $12, "
                   "next_question = $13, wrong_answers = $14, missed_any = $15, saved_at = $16",
                   sql_integer(record->id), sql_text(stage->id), sql_text(stage->title), sql_text(stage->problem),
                   sql_text(stage->file), sql_text(outcome_name(stage->outcome)), sql_integer(stage->spent_ms),
                   sql_integer(stage->tries), sql_integer(stage->hints), sql_integer(stage->saw_solution),
                   sql_integer(stage->next_hint), sql_text(stage->hinted_mistake), sql_integer(stage->next_question),
                   sql_integer(stage->wrong_answers), sql_integer(stage->missed_any), sql_integer(time(NULL))),
               NULL, error);
}

static bool insert_attempt(History *history, Attempt *attempt, Error *error) {
    return database_integer(
               history->database,
               SQL("INSERT INTO attempts VALUES (NULL, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING id",
                   sql_integer(attempt->interview), sql_text(attempt->stage), sql_text(attempt->problem),
                   sql_integer(attempt->made_at), sql_integer(attempt->elapsed_ms), sql_text(attempt->verdict),
                   sql_integer(attempt->score), sql_text(attempt->time), sql_text(attempt->space),
                   sql_text(attempt->mistake)),
               &attempt->id, error) &&
           database_change(history->database,
                           SQL("INSERT INTO details VALUES ($1, $2, $3)", sql_integer(attempt->id),
                               sql_blob(attempt->source), sql_text(attempt->report)),
                           NULL, error);
}

bool history_save(History *history, const InterviewRecord *record, const StageRecord *stage, Attempt *attempt,
                  const char *mistake, Error *error) {
    if (!database_begin(history->database, COMMIT_DURABLY, error))
        return false;
    bool written = write_stage(history, record, stage, error) &&
                   (!attempt || insert_attempt(history, attempt, error)) &&
                   (!mistake || database_change(history->database,
                                                SQL("INSERT INTO mistakes VALUES (NULL, $1, $2, $3)",
                                                    sql_integer(record->id), sql_text(stage->title), sql_text(mistake)),
                                                NULL, error));
    return database_end(history->database, written, error);
}

bool history_finish(History *history, const InterviewRecord *record, Error *error) {
    return database_change(
        history->database,
        SQL("UPDATE interviews SET finished_at = $2 WHERE id = $1", sql_integer(record->id), sql_integer(time(NULL))),
        NULL, error);
}

#define MATCHING_ATTEMPTS                                                                                              \
    "(SELECT * FROM attempts WHERE $1 IN (0, id) AND $2 IN (0, interview) AND ($3 IS NULL OR stage = $3) "             \
    "AND ($4 IS NULL OR problem = $4) AND ($5 IS NULL OR verdict = $5) ORDER BY id DESC LIMIT $6)"
#define ATTEMPT_COLUMNS "id, interview, stage, problem, made_at, elapsed_ms, verdict, score, time, space, mistake"

static Attempt read_attempt(const SqlRows *rows, size_t row, bool with_details) {
    return (Attempt){
        .id = cell_integer(rows, row, 0),
        .interview = cell_integer(rows, row, 1),
        .stage = required_text(rows, row, 2),
        .problem = required_text(rows, row, 3),
        .made_at = cell_integer(rows, row, 4),
        .elapsed_ms = cell_integer(rows, row, 5),
        .verdict = required_text(rows, row, 6),
        .score = cell_integer(rows, row, 7),
        .time = cell_text(rows, row, 8),
        .space = cell_text(rows, row, 9),
        .mistake = cell_text(rows, row, 10),
        .source = with_details ? cell_bytes(rows, row, 11) : bytes_of(""),
        .report = with_details ? required_text(rows, row, 12) : "",
    };
}

bool history_attempts(History *history, AttemptFilter filter, Arena *arena, Attempt **attempts, size_t *count,
                      Error *error) {
    const char *sql = filter.with_details ? "SELECT " ATTEMPT_COLUMNS ", source, report FROM " MATCHING_ATTEMPTS
                                            " JOIN details ON attempt = id ORDER BY id"
                                          : "SELECT " ATTEMPT_COLUMNS " FROM " MATCHING_ATTEMPTS " ORDER BY id";
    Sql select = SQL(sql, sql_integer(filter.id), sql_integer(filter.interview), sql_text(filter.stage),
                     sql_text(filter.problem), sql_text(filter.verdict), sql_integer(filter.latest ?: -1));
    SqlRows rows;
    if (!database_query(history->database, select, arena, &rows, error))
        return false;
    *attempts = NULL;
    *count = 0;
    for (size_t row = 0; row < rows.count; row++)
        *ARENA_PUSH(arena, *attempts, *count) = read_attempt(&rows, row, filter.with_details);
    return true;
}

bool history_last_attempt(History *history, AttemptFilter filter, Arena *arena, Attempt *attempt, Error *error) {
    filter.latest = 1;
    filter.with_details = true;
    Attempt *found;
    size_t count;
    if (!history_attempts(history, filter, arena, &found, &count, error))
        return false;
    *attempt = count > 0 ? found[0] : (Attempt){0};
    return true;
}

bool history_has_accepted(History *history, const char *problem, Bytes source, bool *found, Error *error) {
    int64_t id = 0;
    bool read = database_integer(history->database,
                                 SQL("SELECT id FROM attempts JOIN details ON attempt = id "
                                     "WHERE problem = $1 AND verdict = 'AC' AND source = $2",
                                     sql_text(problem), sql_blob(source)),
                                 &id, error);
    *found = id != 0;
    return read;
}

bool history_mistakes(History *history, int64_t interview, Arena *arena, Mistake **mistakes, size_t *count,
                      Error *error) {
    Sql select =
        SQL("SELECT stage, text, count(*) FROM mistakes WHERE interview = $1 GROUP BY stage, text ORDER BY min(id)",
            sql_integer(interview));
    SqlRows rows;
    if (!database_query(history->database, select, arena, &rows, error))
        return false;
    *mistakes = NULL;
    *count = 0;
    for (size_t row = 0; row < rows.count; row++)
        *ARENA_PUSH(arena, *mistakes, *count) = (Mistake){
            .stage = required_text(&rows, row, 0),
            .text = required_text(&rows, row, 1),
            .count = cell_integer(&rows, row, 2),
        };
    return true;
}

bool history_sittings(History *history, Arena *arena, Sitting **sittings, size_t *count, Error *error) {
    Sql select = SQL_PLAIN("SELECT problem, saved_at, outcome = 'passed', hints > 0 OR saw_solution, "
                           "spent_ms, tries FROM stages "
                           "WHERE problem IS NOT NULL AND (outcome != 'open' OR tries > 0) "
                           "ORDER BY problem, saved_at, rowid");
    SqlRows rows;
    if (!database_query(history->database, select, arena, &rows, error))
        return false;
    *sittings = NULL;
    *count = 0;
    for (size_t row = 0; row < rows.count; row++)
        *ARENA_PUSH(arena, *sittings, *count) = (Sitting){
            .problem = required_text(&rows, row, 0),
            .at = cell_integer(&rows, row, 1),
            .solved = cell_integer(&rows, row, 2) != 0,
            .helped = cell_integer(&rows, row, 3) != 0,
            .spent_ms = cell_integer(&rows, row, 4),
            .attempts = cell_integer(&rows, row, 5),
        };
    return true;
}
