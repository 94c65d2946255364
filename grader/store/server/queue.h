/* The work that waits for workers: submissions, and questions (runs and explanations) whose answers are not kept.
 * Users take turns, so one user's flood delays another by one job. A worker holds a job under a lease that it
 * renews. When that runs out the job goes back, and its old holder can no longer finish it. */
#pragma once

#include "assignment/arithmetic.h"
#include "store/database.h"

enum { QUEUE_LIMIT_PER_USER = 100, QUEUE_LIMIT = 10000 };

/* What a submission counts against a quota beside its source. */
enum { REPORT_ALLOWANCE_BYTES = 16 * 1024 };

typedef struct {
    int64_t user_id;
    const char *request_key; /* or NULL */
    int64_t assignment_id;   /* or 0. Its terms bind all but the owner */
    int64_t quota_bytes;     /* 0 for no limit */
} Sender;

typedef enum { QUEUE_TAKEN, QUEUE_FULL_FOR_USER, QUEUE_FULL, QUEUE_OVER_QUOTA, QUEUE_AGAINST_TERMS } QueueStatus;

typedef struct {
    QueueStatus status;
    int64_t id;          /* of the submission or the question, if it was taken */
    Admission admission; /* what the assignment's terms say */
    int64_t wait_ms;     /* after REFUSED_TOO_SOON */
} Receipt;

typedef struct {
    const char *problem;
    const char *name;
    const char *style; /* or NULL */
    const char *source;
} SubmittedFile;

typedef struct {
    int64_t id; /* 0 if nothing was waiting */
    int64_t lease;
    int64_t claims; /* this one included */
    int64_t submission_id;
    SubmittedFile entry; /* of a submission */
    int64_t assignment_id;
    const char *earlier_report; /* of a submission that is judged again */
    const char *question;       /* or NULL for a submission */
} Job;

typedef struct {
    const char *stage; /* or NULL */
    int64_t done;
    int64_t total;
} JobProgress;

/* What a job comes to: a submission's report with its verdict and score, or just a question's answer. */
typedef struct {
    const char *text;
    const char *verdict;
    int score;       /* negative for none */
    bool is_partial; /* a check could not run, so it is not final */
} JobResult;

/* Zero and NULL match all. */
typedef struct {
    int64_t submission_id;
    int64_t user_id;
    const char *problem;
    const char *verdict;
    int64_t assignment_id;
    bool only_partial;
} RejudgeFilter;

/* The message on CHANNEL_UPDATES when a submission or a question changes. */
typedef struct {
    char text[32];
} Topic;

Topic topic_of_submission(int64_t submission_id);
Topic topic_of_question(int64_t question_id);

/* Stores a submission durably. If the user has sent the request key before, gives that one's id instead. The moment
 * by which an assignment admits it is the one that it is stored with, and one user's submissions never race. */
bool queue_submit(Database *database, Sender sender, const SubmittedFile *entry, Receipt *receipt, Error *error);
/* Queues finished submissions again, all together taking turns like one more user. Their scores stand meanwhile. */
bool queue_rejudge(Database *database, RejudgeFilter filter, int64_t *count, Error *error);

bool queue_ask(Database *database, int64_t user_id, const char *question, Receipt *receipt, Error *error);
/* NULL while there is none. */
bool queue_read_answer(Database *database, int64_t question_id, Arena *arena, const char **answer, Error *error);
bool queue_forget(Database *database, int64_t question_id, Error *error);

bool queue_claim(Database *database, const char *worker, int64_t lease_ms, Arena *arena, Job *job, Error *error);
bool queue_renew(Database *database, const Job *job, int64_t lease_ms, JobProgress progress, Error *error);
/* `stored` is false if the job has passed to another worker. */
bool queue_finish(Database *database, const Job *job, JobResult outcome, bool *stored, Error *error);
/* Gives the job back. A claim that never `tried` it is not counted. */
bool queue_release(Database *database, const Job *job, bool tried, Error *error);
/* Takes back the jobs whose leases have run out and those of `dead_worker` (or NULL), and drops old questions. */
bool queue_recover(Database *database, const char *dead_worker, Error *error);

bool queue_count(Database *database, int64_t *queued, int64_t *running, Error *error);
