/* What an interviewer knows about a problem: its interview.json and editorial.md, which docs/interview-format.md
 * describes. All text is Markdown. */
#pragma once

#include "base/json_fields.h"
#include "problem/problem.h"

enum { INTERVIEW_FORMAT = 1 };

/* Of the stage before the follow-ups, in which the problem itself is solved. */
#define FIRST_STAGE_ID "solve"

/* For a failure of which all the facts in `when` hold; see interview/facts.h. */
typedef struct {
    Texts when;
    const char *mistake; /* a few words for the debrief */
    const char *hint;
} FailureHint;

typedef enum {
    STAGE_CODE,       /* solve `problem` */
    STAGE_TABLE,      /* fill in cells of the explainer's table for a random input */
    STAGE_COMPLEXITY, /* state time and space */
    STAGE_CHOICE,     /* pick one of `choices` */
} StageKind;

typedef struct {
    int row;
    int column;
} Cell;

/* One step of an interview. */
typedef struct {
    StageKind kind;
    const char *id;
    const char *title;
    const char *question;
    const char *answer; /* the model answer, or NULL */
    Texts hints;

    /* Growth classes, or NULL. In a code stage, the most that the solution may need. In a complexity stage, the
     * right answers; with neither, the question is about the candidate's own code. */
    const char *time;
    const char *space;

    /* Code stages. */
    const char *problem;
    const char *starts_from; /* the id of the stage whose accepted code it starts from, or NULL for the first */

    /* Choice stages. */
    Texts choices;
    size_t correct;

    /* Table stages. */
    int64_t length; /* of the input's lists */
    Range values;
    Cell *cells; /* in the order asked */
    size_t cell_count;
    int rows; /* how many of the table's rows are shown; 0 for all */
} Stage;

typedef struct {
    Texts hints; /* from a nudge to the whole idea */
    FailureHint *failure_hints;
    size_t failure_hint_count;
    Stage *follow_ups;
    size_t follow_up_count;
    const char *editorial;  /* or NULL */
    const Source *solution; /* the one to show; NULL if the problem has none */
} Interview;

/* A part that the problem's folder lacks comes from the problem that it extends, or else is one that suits any
 * problem. A faulty file is an input error that names it. */
bool interview_load(const Problem *problem, Arena *arena, Interview *interview, Error *error);

/* NULL if `id` is NULL or that of no follow-up. */
const Stage *interview_follow_up(const Interview *interview, const char *id);
