/* From a folder or zip, as it really arrives, to one file for each student and problem.
 * docs/grading.md gives the rules. */
#pragma once

#include "problem/problem.h"
#include "report/cohort.h"

typedef struct {
    const char *root;
    const char *student;      /* if all of `root` is one student's work; else NULL */
    const char *skipped;      /* a folder inside `root` that holds no work, or NULL */
    const Problem **assigned; /* none means any known problem; with just one, any C file is taken to solve it */
    size_t assigned_count;
    const Problem **known;
    size_t known_count;
} IntakeRequest;

typedef struct {
    const char *student;
    const Problem *problem;
    const char *path; /* for people */
    const char *file; /* on disk */
    const char *name; /* the name that the student gave it */
    bool late;
    const char *warning; /* or NULL */
} Work;

typedef struct {
    Cohort cohort; /* sorted, and without entries */
    Work *work;    /* by student, then problem */
    size_t work_count;
} Intake;

/* The files of a zip last until the sandbox closes. Fails only if the root cannot be read. */
bool intake_read(const IntakeRequest *request, Sandbox *sandbox, Arena *arena, Intake *intake, Error *error);
/* A digest of the file's contents. Files that cannot be read, or are too large to compile, have one too. */
Digest intake_file_digest(const char *file);
