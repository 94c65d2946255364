#include "unit.h"

#include "base/file.h"
#include "store/history/history.h"
#include "store/schema.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static void remove_folder(void *path) { folder_remove(path); }

/* Its folder goes with the arena. */
static const char *scratch_path(Arena *arena) {
    char *folder = memory_or_exit(mkdtemp(arena_strdup(arena, "/tmp/grader-history-XXXXXX")));
    arena_defer(arena, remove_folder, folder);
    return path_join(arena, folder, "history.sqlite");
}

static bool run_script(const char *path, const char *script) {
    sqlite3 *handle;
    bool ran = sqlite3_open(path, &handle) == SQLITE_OK && sqlite3_exec(handle, script, NULL, NULL, NULL) == SQLITE_OK;
    sqlite3_close(handle);
    return ran;
}

static const StageRecord FIRST_STAGE = {.id = "solve", .title = "Tiles", .problem = "tiles"};

static bool start(History *history, InterviewRecord *record) {
    Error error;
    *record = (InterviewRecord){.problem = "tiles", .folder = "/desk", .seed = UINT64_MAX, .planned_stages = 2};
    return history_start(history, record, &error) && history_save(history, record, &FIRST_STAGE, NULL, NULL, &error);
}

static Attempt attempt_in(const InterviewRecord *record, const char *verdict, Bytes source) {
    return (Attempt){.interview = record->id,
                     .stage = "solve",
                     .problem = "tiles",
                     .verdict = verdict,
                     .source = source,
                     .report = "{}"};
}

TEST(a_history_of_version_1_is_still_read) {
    SCOPED_ARENA arena = {0};
    SCOPED_HISTORY history = NULL;
    const char *path = scratch_path(&arena);
    Error error;
    Bytes script;
    InterviewRecord record;
    Attempt attempt;
    REQUIRE(file_read("tests/history/version-1.sql", 1 << 20, &arena, &script, &error) &&
            run_script(path, script.data));
    REQUIRE(history_open(path, true, &history, &error) && history_claim(history, NULL, &arena, &record, &error));
    REQUIRE(record.id == 2 && record.stage_count == 2);
    CU_ASSERT(record.limit_ms == 1800000 && interview_elapsed_ms(&record) == 1492);
    CU_ASSERT(record.stages[0].outcome == OUTCOME_PASSED && record.stages[1].next_question == 1);
    ASSERT_TEXT(record.stages[0].hinted_mistake, "giving up at a zero");
    REQUIRE(history_last_attempt(history, (AttemptFilter){.verdict = "AC"}, &arena, &attempt, &error));
    ASSERT_TEXT(attempt.space, "O(1)");
    ASSERT_CONTAINS(attempt.source.data, "bool canJump(");
    CU_ASSERT(start(history, &record) && record.id == 3);
}

TEST(a_stage_and_a_source_come_back_as_they_were_stored) {
    SCOPED_ARENA arena = {0};
    SCOPED_HISTORY history = NULL;
    Error error;
    InterviewRecord record, read;
    REQUIRE(history_open(scratch_path(&arena), true, &history, &error) && start(history, &record));
    StageRecord stage = {"solve", "Tiles", "tiles", "/desk/it's.c", OUTCOME_MISSED, 1, 2, 3, true, 4, "slip",
                         5,       6,       true};
    Attempt attempt = attempt_in(&record, "CE", (Bytes){"a\0\xff'", 4}), last;
    REQUIRE(history_save(history, &record, &stage, &attempt, "slip", &error));
    REQUIRE(history_latest(history, 0, "tiles", &arena, &read, &error) && read.stage_count == 1);
    StageRecord got = read.stages[0];
    CU_ASSERT(read.seed == UINT64_MAX && got.outcome == OUTCOME_MISSED && got.spent_ms == 1 && got.tries == 2);
    CU_ASSERT(got.hints == 3 && got.saw_solution && got.next_hint == 4 && got.next_question == 5);
    CU_ASSERT(got.wrong_answers == 6 && got.missed_any);
    ASSERT_TEXT(got.file, "/desk/it's.c");
    REQUIRE(history_last_attempt(history, (AttemptFilter){0}, &arena, &last, &error));
    CU_ASSERT(last.id == attempt.id && bytes_equal(last.source, attempt.source));
}

TEST(a_save_that_fails_stores_nothing) {
    SCOPED_ARENA arena = {0};
    SCOPED_HISTORY history = NULL;
    Error error;
    InterviewRecord record;
    REQUIRE(history_open(scratch_path(&arena), true, &history, &error) && start(history, &record));
    StageRecord stage = FIRST_STAGE;
    stage.tries = 1;
    Attempt attempt = attempt_in(&record, "WA", bytes_of("int x;"));
    attempt.report = NULL;
    CU_ASSERT(!history_save(history, &record, &stage, &attempt, "slip", &error));
    Attempt *attempts;
    size_t count;
    CU_ASSERT(history_attempts(history, (AttemptFilter){0}, &arena, &attempts, &count, &error) && count == 0);
    CU_ASSERT(history_latest(history, 0, NULL, &arena, &record, &error) && record.stages[0].tries == 0);
}

TEST(only_an_interview_that_was_begun_and_not_finished_is_claimed) {
    SCOPED_ARENA arena = {0};
    SCOPED_HISTORY history = NULL;
    Error error;
    InterviewRecord open, finished, never_begun = {.problem = "tiles", .folder = "/desk"}, claimed;
    REQUIRE(history_open(scratch_path(&arena), true, &history, &error) && start(history, &open));
    REQUIRE(start(history, &finished) && history_finish(history, &finished, &error));
    REQUIRE(history_start(history, &never_begun, &error));
    CU_ASSERT(history_claim(history, "tiles", &arena, &claimed, &error) && claimed.id == open.id);
    CU_ASSERT(history_claim(history, "jump", &arena, &claimed, &error) && claimed.id == 0);
}

enum { WRITERS = 4, ATTEMPTS_EACH = 10 };

static bool write_attempts(const char *path) {
    SCOPED_HISTORY history = NULL;
    Error error;
    InterviewRecord record;
    bool written = history_open(path, true, &history, &error) && start(history, &record);
    for (int i = 0; written && i < ATTEMPTS_EACH; i++) {
        Attempt attempt = attempt_in(&record, "WA", bytes_of("int x;"));
        written = history_save(history, &record, &FIRST_STAGE, &attempt, "slip", &error);
    }
    return written;
}

TEST(processes_that_make_and_write_one_history_at_once_lose_nothing) {
    SCOPED_ARENA arena = {0};
    const char *path = scratch_path(&arena);
    pid_t writers[WRITERS];
    for (int i = 0; i < WRITERS; i++)
        if ((writers[i] = fork()) == 0)
            _exit(!write_attempts(path));
    for (int i = 0, status = -1; i < WRITERS; i++)
        CU_ASSERT(waitpid(writers[i], &status, 0) > 0 && status == 0);
    SCOPED_HISTORY history = NULL;
    Error error;
    Attempt *attempts;
    size_t count;
    REQUIRE(history_open(path, false, &history, &error));
    REQUIRE(history_attempts(history, (AttemptFilter){.with_details = true}, &arena, &attempts, &count, &error));
    CU_ASSERT(count == (size_t)WRITERS * ATTEMPTS_EACH);
}

static const char *const STEPS[] = {
    "CREATE TABLE notes (size INTEGER); INSERT INTO notes VALUES (7)",
    "ALTER TABLE notes ADD COLUMN twice INTEGER; UPDATE notes SET twice = 2 * size",
    "UPDATE notes SET twice = twice + 1",
    "DELETE FROM notes; INSERT INTO notes VALUES (1, 2, 3, 4)",
};

/* The number that `sql` gives in a program that knows so many steps, or -1. */
static int64_t ask_version(size_t version, const char *path, const char *sql, Error *error) {
    Schema schema = {.application_id = 1, .migrations = STEPS, .migration_count = version};
    SCOPED_DATABASE database = NULL;
    int64_t number = -1;
    bool asked = database_open_sqlite(path, "notebook", ERROR_INPUT, &database, error) &&
                 schema_apply(database, &schema, false, error) &&
                 database_integer(database, SQL_PLAIN(sql), &number, error);
    return asked ? number : -1;
}

TEST(each_migration_runs_once_and_an_older_program_keeps_off) {
    SCOPED_ARENA arena = {0};
    const char *path = scratch_path(&arena);
    Error error;
    CU_ASSERT(ask_version(1, path, "SELECT size FROM notes", &error) == 7);
    CU_ASSERT(ask_version(3, path, "SELECT twice FROM notes", &error) == 15);
    CU_ASSERT(ask_version(2, path, "SELECT twice FROM notes", &error) == -1 && error.kind == ERROR_INPUT);
    ASSERT_CONTAINS(error.message, "from a newer grader (schema version 3; this one knows up to 2)");
    CU_ASSERT(ask_version(3, path, "SELECT twice FROM notes", &error) == 15);
}

TEST(a_migration_that_fails_half_way_changes_nothing) {
    SCOPED_ARENA arena = {0};
    const char *path = scratch_path(&arena);
    Error error;
    Bytes before, after;
    REQUIRE(ask_version(1, path, "SELECT size FROM notes", &error) == 7);
    REQUIRE(file_read(path, 1 << 20, &arena, &before, &error));
    CU_ASSERT(ask_version(4, path, "SELECT 1", &error) == -1);
    CU_ASSERT(file_read(path, 1 << 20, &arena, &after, &error) && bytes_equal(before, after));
}
