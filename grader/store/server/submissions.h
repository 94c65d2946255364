/* Reading submissions and standings. No call here slows down as submissions pile up. */
#pragma once

#include "store/server/queue.h"

typedef enum { STATE_QUEUED, STATE_RUNNING, STATE_DONE } SubmissionState;

typedef struct {
    int64_t id; /* 0 if there is no such submission */
    int64_t user_id;
    const char *user;
    const char *problem;
    const char *name;
    int64_t submitted_at;
    SubmissionState state;
    const char *verdict; /* NULL unless done */
    int score;           /* negative unless done, and for IE */

    /* Not in lists. */
    int64_t ahead;        /* while queued: the jobs that will be taken first */
    JobProgress progress; /* while running */
    const char *source;
    const char *report; /* NULL unless done */
} Submission;

/* Zero and NULL match all. */
typedef struct {
    int64_t user_id;
    const char *problem;
    int64_t before_id;
    int64_t limit;
} SubmissionFilter;

/* One user on one problem, with the first submission that reached their best score. */
typedef struct {
    int64_t user_id;
    const char *user;
    const char *problem;
    int64_t attempts;
    int64_t submission_id; /* 0 while none has a score */
    const char *verdict;
    int score;
    int64_t submitted_at;
} Standing;

bool submission_find(Database *database, int64_t id, Arena *arena, Submission *submission, Error *error);
/* Newest first. */
bool submission_list(Database *database, SubmissionFilter filter, Arena *arena, Submission **submissions, size_t *count,
                     Error *error);
/* Of one user, or of all for 0; sorted by user and problem. */
bool standing_list(Database *database, int64_t user_id, Arena *arena, Standing **standings, size_t *count,
                   Error *error);
