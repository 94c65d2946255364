/* The reports of a class, with what could not be judged. Every format renders one of these: the report of a
 * single judging is a class of one. Names and paths are as they were found, and not yet printable. */
#pragma once

#include "judge/report.h"

typedef enum { PLATFORM_NONE, PLATFORM_CANVAS, PLATFORM_MOODLE, PLATFORM_COUNT } Platform;

typedef struct {
    const char *name;        /* unique in the class */
    const char *id;          /* the platform's or the roster's, or NULL */
    const char *roster_name; /* NULL unless a roster lists the student */
} Student;

typedef struct {
    Report report;
    bool late;
} CohortEntry;

/* Work that was expected and not found. It scores 0. */
typedef struct {
    const char *student; /* NULL outside a class */
    const char *problem;
    const char *reason;
} Missing;

typedef struct {
    const char *path;
    const char *student; /* NULL if unknown */
    const char *reason;
} Unplaced;

/* The checks are digests by which shards are known to belong together, even where reports hide the seed. */
typedef struct {
    int index; /* from 1 */
    int count; /* 0 for a whole class */
    const char *seed_check;
    const char *options_check;
    const char *class_check;
} Shard;

/* Each list is grown with ARENA_PUSH, and is in order after cohort_sort. */
typedef struct {
    bool single; /* one judging, not a class */
    Platform platform;
    Shard shard;
    const char **problems;
    size_t problem_count;
    Student *students;
    size_t student_count;
    CohortEntry *entries;
    size_t entry_count;
    Missing *missing;
    size_t missing_count;
    Unplaced *unplaced;
    size_t unplaced_count;
    const char **ignored; /* the paths of leftovers, such as __MACOSX */
    size_t ignored_count;
} Cohort;

/* The order of a cohort's lists. NULL is the empty name. */
int compare_names(const char *left, const char *right);

Cohort cohort_of_one(const Report *report, Arena *arena);
/* Does nothing if the problem is there already. */
void cohort_add_problem(Cohort *cohort, const char *problem, Arena *arena);
void cohort_sort(Cohort *cohort);
/* Lists as missing each problem that a student has no entry for. The cohort must be sorted. */
void cohort_find_missing(Cohort *cohort, Arena *arena);

/* These search a sorted cohort, and give NULL for what it lacks. */
Student *cohort_student(const Cohort *cohort, const char *name);
const CohortEntry *cohort_entry(const Cohort *cohort, const char *student, const char *problem);
/* Fails if the grader could not judge some of the student's work, so that there is no total. */
bool cohort_total(const Cohort *cohort, const char *student, int *total);
