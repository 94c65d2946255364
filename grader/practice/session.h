/* An interview in progress: the state that practice.c, prompt.c, step.c and the two kinds of step share.
 * Every change is in the history before the candidate sees it, so the process may die at any moment. */
#pragma once

#include "judge/fix/fix.h"
#include "practice/advice.h"
#include "practice/console.h"
#include "practice/practice.h"
#include "practice/quiz.h"
#include "practice/watch.h"

/* The last attempt of a code stage. */
typedef struct {
    Arena arena;
    Bytes source; /* its data is NULL before the first */
    Report report;
    double shown_ms;
    bool was_searched; /* for a fix */
    Fix fix;
    int fix_hints_given;
} LastAttempt;

typedef enum { FILE_FROM_STARTER, FILE_FROM_ACCEPTED, FILE_WAS_THERE } FileOrigin;

/* The stage that the candidate is in. */
typedef struct {
    Arena arena;
    const Stage *stage;
    size_t number; /* from 1 */
    StageRecord *record;
    const Problem *problem; /* these three are the session's own unless the stage has another problem */
    Interview interview;
    Suite *suite;
    FileOrigin file_origin;
    Watch watch;
    Watch earlier_watch; /* on the last file that is done with */
    LastAttempt judged;
    Quiz quiz;
} PracticeStep;

typedef enum { SESSION_RUNNING, SESSION_PAUSED, SESSION_OVER } SessionState;

typedef struct {
    const PracticeOptions *options;
    History *history;
    Arena *arena;
    Console console;
    const Problem *problem;
    Interview interview;
    Suite *suite;
    uint64_t test_seed;
    Stage first_stage;
    InterviewRecord record;
    PracticeStep step;
    SessionState state;
    double charged_ms; /* when time was last added to the stage */
    double saved_ms;
} Session;

/* Adds the time that has passed to the stage, and gives the time left, which may be negative. */
int64_t session_charge_time(Session *session);
/* Stores the stage as it stands. `attempt` and `mistake` may be NULL. */
bool session_save(Session *session, Attempt *attempt, const char *mistake, Error *error);
/* The stage of this interview with that id, or NULL if it has not begun. */
StageRecord *session_stage_record(const Session *session, const char *id);
bool session_open_suite(Session *session, const Problem *problem, Suite **suite, Error *error);
/* By id, or else beside the interview's own problem. */
bool session_find_problem(const Session *session, const char *id, Arena *arena, const Problem **problem, Error *error);
/* Tells the candidate of a failure that the interview survives. Always true. */
bool session_warn(Session *session, const Error *error);
void session_show_solution(Session *session, const Interview *interview);
