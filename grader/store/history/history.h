/* The record of a user's practice: interviews, their stages, and every attempt with its source. It is one SQLite
 * file, which any number of processes may use at once. Times of day are seconds since 1970. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

typedef struct History History;

typedef enum {
    OUTCOME_OPEN,
    OUTCOME_PASSED,
    OUTCOME_MISSED,
    OUTCOME_SKIPPED,
    OUTCOME_UNCHECKED, /* answered, with nothing to check the answer against */
    OUTCOME_COUNT,
} StageOutcome;

typedef struct {
    const char *id;
    const char *title;
    const char *problem; /* of a code stage; else NULL */
    const char *file;
    StageOutcome outcome;
    int64_t spent_ms;
    int64_t tries; /* attempts, or answers */
    int64_t hints;
    bool saw_solution;
    /* Where it stands. */
    int64_t next_hint;
    const char *hinted_mistake; /* the last one that a hint was fitted to, or NULL */
    int64_t next_question;
    int64_t wrong_answers; /* to that question */
    bool missed_any;
} StageRecord;

typedef struct {
    const char *stage; /* its title */
    const char *text;
    int64_t count;
} Mistake;

typedef struct {
    int64_t id;
    const char *problem;
    const char *problem_folder;
    const char *folder; /* of the candidate's files */
    uint64_t seed;      /* of its tables */
    int64_t started_at;
    int64_t limit_ms;
    int64_t planned_stages;
    StageRecord *stages; /* those begun, in order; grown with ARENA_PUSH */
    size_t stage_count;
} InterviewRecord;

typedef struct {
    int64_t id; /* 0 for none */
    int64_t interview;
    const char *stage;
    const char *problem;
    int64_t made_at;
    int64_t elapsed_ms; /* on the interview's clock */
    const char *verdict;
    int64_t score;
    const char *time; /* measured growth classes; these three may be NULL */
    const char *space;
    const char *mistake;
    Bytes source;       /* these two are read only when asked for */
    const char *report; /* JSON */
} Attempt;

/* One time that a problem was worked on, as an interview or as a follow-up. */
typedef struct {
    const char *problem;
    int64_t at;
    bool solved;
    bool helped;
    int64_t spent_ms;
    int64_t attempts;
} Sitting;

/* Where the user's history is, whether or not it exists yet. */
bool history_path(Arena *arena, const char **path, Error *error);
/* Makes or migrates the file. One that is damaged or newer is an input error, and is left untouched.
 * Interviews can be started and claimed only with `for_writing`. */
bool history_open(const char *path, bool for_writing, History **history, Error *error);
/* NULL is fine, and is what it leaves. `SCOPED_HISTORY history = NULL;` closes at the end of its scope. */
void history_close(History **history);
#define SCOPED_HISTORY __attribute__((cleanup(history_close))) History *

/* An interview belongs to the process that started or claimed it, until that process ends, however it ends. */

/* Stores a new interview, and sets its id. */
bool history_start(History *history, InterviewRecord *record, Error *error);
/* Claims the latest unfinished interview that no process holds, of `problem` or of any if that is NULL.
 * Without one, record->id is 0. */
bool history_claim(History *history, const char *problem, Arena *arena, InterviewRecord *record, Error *error);
/* The same without claiming, finished or not; the one with that id, unless it is 0. */
bool history_latest(History *history, int64_t id, const char *problem, Arena *arena, InterviewRecord *record,
                    Error *error);
/* Stores a stage, and with it, all or nothing, an attempt (whose id is set) and a mistake. Those may be NULL. */
bool history_save(History *history, const InterviewRecord *record, const StageRecord *stage, Attempt *attempt,
                  const char *mistake, Error *error);
/* It is not offered again. */
bool history_finish(History *history, const InterviewRecord *record, Error *error);

/* Zero and NULL match anything. */
typedef struct {
    int64_t id;
    int64_t interview;
    const char *stage;
    const char *problem;
    const char *verdict;
    int64_t latest; /* at most so many */
    bool with_details;
} AttemptFilter;

/* Oldest first. */
bool history_attempts(History *history, AttemptFilter filter, Arena *arena, Attempt **attempts, size_t *count,
                      Error *error);
/* The latest that matches, with its details; its id is 0 if there is none. */
bool history_last_attempt(History *history, AttemptFilter filter, Arena *arena, Attempt *attempt, Error *error);
bool history_has_accepted(History *history, const char *problem, Bytes source, bool *found, Error *error);
/* Each once, in the order first made. */
bool history_mistakes(History *history, int64_t interview, Arena *arena, Mistake **mistakes, size_t *count,
                      Error *error);
/* By problem, and then oldest first. */
bool history_sittings(History *history, Arena *arena, Sitting **sittings, size_t *count, Error *error);

/* "open", "passed" and so on. */
const char *outcome_name(StageOutcome outcome);
int64_t interview_elapsed_ms(const InterviewRecord *record);
