/* A problem as it is set for a class, with the teacher's files read. */
#pragma once

#include "assignment/assignment.h"

typedef struct {
    const Problem *problem;
    Texts files; /* as in AssignedProblem */
    Source *provided;
    size_t provided_count;
    Source *starter;
    size_t starter_count;
} Task;

/* A problem or file that cannot be read is an input error. */
bool task_load(const Assignment *assignment, const AssignedProblem *assigned, const Catalog *catalog, Arena *arena,
               Task *task, Error *error);
/* One program from the student's files and those that the teacher provides. */
Source task_source(const Task *task, const Source *own, Arena *arena);
bool task_provides(const Task *task, const char *name);
