/* Reading submissions and standings. No call here slows down as submissions pile up. */
#pragma once

#include "store/server/queue.h"

typedef enum { STATE_QUEUED, STATE_RUNNING, STATE_DONE } SubmissionState;

typedef struct {
    int64_t id; /* 0 if there is no such submission */
    int64_t user_id;
    const char *user;
    const char *problem;
    int64_t assignment_id;
    const char *assignment; /* its name; NULL outside one, or if it has been deleted */
    const char *name;
    int64_t submitted_at;
    SubmissionState state;
    const char *verdict; /* NULL unless done */
    int score;           /* negative unless done, and for IE */
    bool is_partial;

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
    int64_t assignment_id;
    const char *verdict;
} SubmissionFilter;

/* One user on one problem outside assignments, with the first submission that reached their best score. */
typedef struct {
    int64_t user_id;
    const char *user;
    const char *problem;
    int64_t attempts;
    int64_t submission_id; /* 0 while none has a score */
    const char *verdict;
    int score;
    int64_t submitted_at;
    bool is_partial;
    bool has_failed; /* none has a score, and none is still to be judged: they are all IE */
} Standing;

/* A submission to an assignment. Its score stands while it is judged again. */
typedef struct {
    int64_t id;
    int64_t user_id;
    const char *problem;
    int64_t submitted_at;
    const char *verdict; /* NULL until it is first judged */
    int score;           /* negative until then, and for IE */
    bool is_queued;
    bool is_partial;
} AssignedSubmission;

bool submission_find(Database *database, int64_t id, Arena *arena, Submission *submission, Error *error);
/* Newest first. */
bool submission_list(Database *database, SubmissionFilter filter, Arena *arena, Submission **submissions, size_t *count,
                     Error *error);
/* The problems that have submissions with a partial result. */
bool submission_partial_problems(Database *database, Arena *arena, Texts *problems, Error *error);
/* Of one user, or of all for 0; sorted by user and problem. */
bool standing_list(Database *database, int64_t user_id, Arena *arena, Standing **standings, size_t *count,
                   Error *error);
/* Of one user, or of all for 0; sorted by user id and problem, and then oldest first. */
bool assigned_submission_list(Database *database, int64_t assignment_id, int64_t user_id, Arena *arena,
                              AssignedSubmission **submissions, size_t *count, Error *error);
