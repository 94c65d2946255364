/* Deadlines, lateness and points, as pure functions. `student` is NULL for one who has no terms of their own. */
#pragma once

#include "assignment/assignment.h"

/* Each is NO_TIME where there is none. */
typedef struct {
    int64_t opens_ms;
    int64_t due_ms;
    int64_t closes_ms;
} Deadlines;

/* Extra minutes move the common due and closing times. Nobody's assignment closes before it is due for them. */
Deadlines assignment_deadlines(const Assignment *assignment, const StudentTerms *student);
/* Whether anyone's work can be late. */
bool assignment_has_deadlines(const Assignment *assignment);
/* When the student's time ends: at the close, or sooner by their own clock. NO_TIME for never. */
int64_t assignment_ends_ms(const Assignment *assignment, const StudentTerms *student, int64_t started_ms);

/* What one student has done so far: on the assignment, and on the problem in hand. */
typedef struct {
    int64_t started_ms;
    int64_t attempts;
    int64_t last_attempt_ms;
} Participation;

typedef enum {
    ADMITTED,
    REFUSED_NOT_OPEN,
    REFUSED_TIME_OVER,
    REFUSED_NOT_STARTED, /* the assignment has a clock */
    REFUSED_NO_ATTEMPTS_LEFT,
    REFUSED_TOO_SOON,
} Admission;

/* Whether an attempt may be made now. The last moment of any period still belongs to it. */
Admission assignment_admit(const Assignment *assignment, const StudentTerms *student, Participation participation,
                           int64_t now_ms);

/* What is known of when work came in. */
typedef enum {
    TIMING_NONE,           /* it counts as on time */
    TIMING_SUBMITTED,      /* at `ms` */
    TIMING_COMMITTED,      /* at `ms`, and a later commit that is no more penalised replaces it */
    TIMING_PAST_DUE,       /* `ms` after the common due date */
    TIMING_PAST_EXTENSION, /* `ms` after the student's own */
    TIMING_MARKED_ON_TIME,
    TIMING_MARKED_LATE, /* by an unknown amount, so nothing is deducted */
    TIMING_KIND_COUNT,
} TimingKind;

typedef struct {
    TimingKind kind;
    int64_t ms;
} Timing;

typedef struct {
    bool is_late;
    bool is_after_close;
    int64_t days; /* begun since the student's due date; 0 if on time, or if the amount is unknown */
    double percent_off;
} Lateness;

Lateness assignment_lateness(const Assignment *assignment, const StudentTerms *student, Timing timing);
/* Whether the two moments differ in lateness or penalty for any student. */
bool assignment_tells_apart(const Assignment *assignment, int64_t earlier_ms, int64_t later_ms);

typedef struct {
    int score; /* out of MAX_SCORE */
    Timing timing;
} ScoredAttempt;

/* Points are rounded to hundredths. */
typedef struct {
    size_t attempt; /* the one that counts, if there is any */
    Lateness lateness;
    double earned; /* before lateness and any override */
    double points;
    double max_points;
    bool is_overridden;
} Grade;

/* `attempts` are oldest first, and may be none. The one worth most after lateness counts; of equals the one that
 * is least late, then the one with the higher score, then the newest. */
Grade assignment_grade(const Assignment *assignment, const AssignedProblem *problem, const StudentTerms *student,
                       const ScoredAttempt *attempts, size_t count);
double points_rounded(double points);
