/* From a folder or zip, as it really arrives, to each student's attempts on each problem.
 * docs/grading.md gives the rules. */
#pragma once

#include "assignment/task.h"
#include "batch/fingerprint.h"
#include "report/cohort.h"

typedef struct {
    const char *root;
    const char *student;          /* if all of `root` is one student's work; else NULL */
    Texts outputs;                /* folders that may lie inside `root`, and hold no work */
    const Assignment *assignment; /* or NULL */
    const Task *assigned;         /* none means any known problem; with just one, any C file is taken to solve it */
    size_t assigned_count;
    const Task *known;
    size_t known_count;
    /* The known problems include those of later releases, and a file is matched by the function that it defines.
     * intake_read sets it where there would be nothing to grade otherwise. */
    bool is_last_resort;
} IntakeRequest;

typedef struct {
    const char *name; /* by which the compiler gets it */
    const char *path; /* for people */
    const char *file; /* on disk */
} WorkFile;

/* One attempt. */
typedef struct {
    const char *student;
    const Task *task;
    const char *path; /* of its first file, for people */
    WorkFile *files;
    size_t file_count;
    size_t certain_count; /* the files after these are used only if these do not compile alone */
    Timing timing;
    int64_t sequence;
    const char *commit; /* or NULL */
    Texts warnings;
} StudentWork;

typedef struct {
    Cohort cohort;     /* sorted, and without entries */
    StudentWork *work; /* by student, then problem */
    size_t work_count;
    Texts warnings; /* for the teacher */
} Intake;

/* The files of zips and commits last until the sandbox closes. Fails only if the root cannot be read, or the machine
 * is at fault. */
bool intake_read(const IntakeRequest *request, Sandbox *sandbox, Arena *arena, Intake *intake, Error *error);
/* A digest of the file's contents. Files that cannot be read, or are too large to compile, have one too. */
Digest intake_file_digest(const char *file);
