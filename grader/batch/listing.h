/* Everything in a class's folder or zip, as a flat list. Zips inside count as folders, and no link is followed. */
#pragma once

#include "batch/commits.h"

typedef enum {
    ITEM_FILE,
    ITEM_LINK,
    ITEM_LEFTOVER,
    ITEM_TEACHERS, /* a problem's folder, or a file that the assignment provides */
    ITEM_REFUSED,
    ITEM_DEAD_END, /* a folder or zip from which nothing could be listed */
} ItemKind;

typedef struct {
    ItemKind kind;
    const char *path;   /* for people: the class as it was named, then `names` */
    const char **names; /* the way down from the top of the class, as valid UTF-8 */
    const char **files; /* where each of `names` is on disk; NULL for what was not unpacked */
    size_t depth;       /* how many of each: at least 1 */
    const char *reason; /* for what is refused or a dead end */
    size_t
        problem_level;   /* the index in `names`, plus 1, of what lies in a folder with a problem.json or .yaml; or 0 */
    bool is_among_tests; /* it lies in one of the request's `test_folders` */
    const GitCommit *commit; /* that it was taken from, or NULL */
    const char *doubt;       /* why it is from a clone's working files, and not from a commit; or NULL */
} Item;

typedef struct {
    Item *items; /* sorted by path */
    size_t count;
} Listing;

typedef struct {
    const char *root;
    Texts outputs;                /* folders that are left out */
    Texts teachers;               /* files and folders that are listed, but are nobody's work */
    Texts test_folders;           /* which may hold the teacher's solution or the student's */
    const Assignment *assignment; /* NULL unless there are deadlines to date commits against */
} ListingRequest;

/* Zips are unpacked into folders of the sandbox, which last until it closes. Fails only if the root itself cannot be
 * read: other faults become refused items. */
bool listing_read(const ListingRequest *request, Sandbox *sandbox, Arena *arena, Listing *listing, Error *error);
/* Replaces the working files of each clone, at least `depth` folders down, with those of its commits that can count. */
bool listing_use_commits(const ListingRequest *request, size_t depth, Sandbox *sandbox, Arena *arena, Listing *listing,
                         Error *error);
/* Whether it can be a student's. */
bool item_is_work(const Item *item);
