/* The commits of a student's clone that can count under an assignment's deadlines. git reads them confined, through a
 * repository of our own that borrows only the clone's objects and refs: no hook, filter or setting of the student's
 * has any effect. */
#pragma once

#include "assignment/assignment.h"

typedef struct {
    const char *id;
    int64_t time_ms;    /* the committer's date, or that of a descendant which is dated earlier */
    const char *folder; /* holds its C files until the sandbox closes */
} GitCommit;

typedef struct {
    GitCommit *items; /* oldest first */
    size_t count;
    const char *fault; /* why there are none */
} Commits;

/* `git_folder` is the clone's .git. Of the first parents of HEAD, gives the last one before each moment at which
 * anyone's penalty changes, and HEAD. Fails only if git is missing or the machine is at fault. */
bool commits_read(const char *git_folder, const Assignment *assignment, Sandbox *sandbox, Arena *arena,
                  Commits *commits, Error *error);
