/* An interview in progress, shared by the files that conduct it:
 *
 *   practice.c   chooses or resumes an interview, and runs its loop and its clock
 *   step.c       moves from one stage to the next
 *   coding.c     stages that are solved in a file
 *   asking.c     stages that are answered at the prompt
 *   prompt.c     the commands
 *
 * Every change is in the history before the candidate sees it, so the process may die at any moment. */
#pragma once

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
} Judged;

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
    Judged judged;
    Quiz quiz;
} Step;

typedef enum { SESSION_RUNNING, SESSION_PAUSED, SESSION_OVER } SessionState;

typedef struct {
    const PracticeOptions *options;
    History *history;
    Arena *arena;
    Console console;
    const Problem *problem;
    Interview interview;
    Suite *suite;
    Stage first_stage;
    InterviewRecord record;
    Step step;
    SessionState state;
    double charged_ms; /* when time was last added to the stage */
    double saved_ms;
} Session;

/* step.c */

/* Enters the first stage that is still open; with none left, the session is over. */
bool step_enter_next(Session *session, Error *error);
void step_leave(Session *session);
/* Adds the time that has passed to the stage, and gives the time left, which may be negative. */
int64_t step_charge_time(Session *session);
/* Stores the stage as it stands. `attempt` and `mistake` may be NULL. */
bool step_save(Session *session, Attempt *attempt, const char *mistake, Error *error);
/* Shows the stage's heading and its task. */
void step_present(Session *session, bool with_statement);
/* The stage of this interview with that id, or NULL if it has not begun. */
StageRecord *step_record(const Session *session, const char *id);
bool step_open_suite(Session *session, const Problem *problem, Suite **suite, Error *error);
/* By id, or else beside the interview's own problem. */
bool step_find_problem(const Session *session, const char *id, Arena *arena, const Problem **problem, Error *error);

/* coding.c */

/* Makes the candidate's file unless it exists, and starts to watch it. */
bool coding_prepare(Session *session, Error *error);
void coding_present(Session *session);
/* Judges the file. A save that changed nothing is not judged again. */
bool coding_judge(Session *session, bool on_save, Error *error);
/* A file's path as it is shown, in Markdown: without the folder if that is the current one. */
const char *coding_file_label(const char *path, Arena *arena);
/* The report of a stored attempt. */
bool coding_read_report(const Attempt *attempt, Arena *arena, Report *report, Error *error);

/* asking.c */

bool asking_prepare(Session *session, Error *error);
void asking_present(Session *session);
/* The question that is waiting; NULL in a code stage. */
const Question *asking_question(const Session *session);
/* Marks `typed`, unless it cannot be read as an answer, which `understood` then says. */
bool asking_answer(Session *session, const char *typed, bool *understood, Error *error);
/* Shows the answers to the questions that are left, and the model answer. */
void asking_reveal(Session *session);

/* prompt.c */

/* Does what a line says. What the candidate can mend is told to them, and is no failure. */
bool prompt_run_command(Session *session, const char *line, Error *error);
/* Tells the candidate of a failure that the interview survives. Always true. */
bool prompt_report(Session *session, const Error *error);
void prompt_show_solution(Session *session, const Interview *interview);
