/* What people have earned in an assignment, from their submissions. */
#pragma once

#include "server/api/request.h"
#include "store/server/submissions.h"

/* One person's, on one problem. */
typedef struct {
    const AssignedSubmission *submissions; /* oldest first */
    size_t count;
    const AssignedSubmission *counted; /* NULL while none has a score */
    Grade grade;
    size_t waiting;   /* without a final verdict: queued, IE or partial */
    size_t fruitless; /* the latest ones that were judged and raised no score */
    bool is_solved;
} AssignmentWork;

typedef struct {
    Participant participant;
    AssignmentWork *work; /* for each of the assignment's problems */
    double points;
} Graded;

/* The user's own. */
bool grades_of_user(Request *request, const StoredAssignment *assignment, Graded *graded);
/* Everyone's, by name. Gives the definition the terms of them all. */
bool grades_of_all(Request *request, StoredAssignment *assignment, Graded **graded, size_t *count);
cJSON *work_to_json(const AssignmentWork *work);
