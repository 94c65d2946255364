/* Inside the intake: one file, and what it may be. */
#pragma once

#include "batch/layout.h"
#include "batch/names.h"

/* How well a file's name says which problem it solves, best first. */
typedef enum { FIT_LISTED, FIT_EXACT, FIT_LOOSE, FIT_FOLDER, FIT_UNNAMED, FIT_OTHER_PROBLEM } Fit;
/* Where the name does not say, what the file defines tells a solution from its helpers. */
typedef enum { DEFINES_FUNCTION, DEFINES_MAIN, DEFINES_NEITHER } Definition;

typedef struct {
    const Item *item;
    PlatformName owner;     /* also for plain folders; `student` is NULL if the item is nobody's */
    const char *own_folder; /* on disk; NULL if the student has none */
    bool is_usable;         /* a source or header of the student's own that can be read */
    const Task *task;       /* NULL if it can be the solution of none */
    Fit fit;
    Definition definition;
    bool is_starter;
    const char *reason; /* why it has no task, or for FIT_OTHER_PROBLEM why another file is better */
} Candidate;

typedef struct {
    Candidate *items;
    size_t count;
} Candidates;

static inline const char *candidate_file(const Candidate *candidate) {
    return candidate->item->files[candidate->item->depth - 1];
}

/* placing.c: a candidate for each item but leftovers, or several for a file that solves several problems. */
Candidates place_items(const IntakeRequest *request, Layout layout, const Listing *listing, Arena *arena);

/* program_files.c: what makes one program with `first`, from among the candidates of its student. */
typedef struct {
    const Candidate *candidate;
    const char *name; /* by which the compiler gets it */
} ProgramFile;

typedef struct {
    ProgramFile files[SOURCE_MOST_FILES];
    size_t count;
    size_t certain_count; /* the rest only seem to be needed */
    const char *absent;   /* the name of a listed file that is not there, or NULL */
} ProgramFiles;

ProgramFiles program_files(const Candidate *first, Candidates own, Arena *arena);
