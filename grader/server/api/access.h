/* What a user may see: which assignments, which problems, and how much of a report. Every route asks here, and
 * docs/exams.md states the rules. */
#pragma once

#include "server/api/request.h"

/* How the user reaches a problem. */
typedef struct {
    ProblemEntry *entry;            /* loaded; NULL if the user cannot reach it */
    const StoredAssignment *within; /* NULL for practice */
    const StoredAssignment *rival;  /* another running one that an unnamed request might have meant, or NULL */
    bool is_exam;                   /* for all but the owner, who is told too so as to see what they see */
} ProblemAccess;

/* Those that the user's token opens, as they stand for the user; newest first. */
bool access_assignments(Request *request, const StoredAssignment **assignments, size_t *count);
/* Refuses one that does not exist with 404, and one that the token does not open with 403. A bystander who
 * finds a running exam that has no clock takes part from then on. */
bool access_find_assignment(Request *request, const char *name, const StoredAssignment **assignment);
bool access_shows_problems(const Request *request, const StoredAssignment *assignment);
/* Refuses with 403, saying why. */
bool access_refuse(Request *request, const StoredAssignment *assignment, Admission admission);

/* Whether the problem is served for practice. */
bool access_is_served(Request *request, ProblemEntry *entry, bool *is_served);
/* For a request that names no assignment. */
bool access_problem(Request *request, ProblemEntry *entry, ProblemAccess *access);
/* `assignment` may be NULL. A problem out of reach is refused as one that does not exist. */
bool access_find_problem(Request *request, const char *id, const char *assignment, ProblemAccess *access);

/* Whether the user gets only the exam's report of work on that problem, in that assignment or for 0 outside any. */
bool access_cuts_reports(Request *request, const char *problem, int64_t assignment_id, bool *is_cut);
/* Whether the user can still earn points for the problem in some assignment. */
bool access_is_graded(Request *request, const char *problem, bool *is_graded);
/* Whether it is an exam whose feedback has not been released. */
bool access_is_exam(const Request *request, const StoredAssignment *assignment);
