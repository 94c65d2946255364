/* The reports of a class, with what could not be judged. Every format renders one of these: the report of a
 * single judging is a class of one. Names and paths are as they were found, and not yet printable. */
#pragma once

#include "assignment/arithmetic.h"
#include "judge/report.h"

typedef enum { PLATFORM_NONE, PLATFORM_CANVAS, PLATFORM_MOODLE, PLATFORM_COUNT } Platform;

typedef struct {
    const char *name;        /* unique in the class */
    const char *id;          /* the platform's or the roster's, or NULL */
    const char *roster_name; /* NULL unless a roster lists the student */
    const char *upload;      /* Canvas's number for one of the student's files, or NULL */
    const char *terms_name;  /* what the assignment calls the student, or NULL for `name` */
    bool is_absent;          /* only the roster knows the student */
    Texts aliases;           /* all that the roster calls the student; not kept in JSON */
} Student;

typedef struct {
    const char *name;
    const char *text; /* printable, and cut if it is very long */
    const char *path; /* for people */
    const char *file; /* on disk; not kept in JSON */
} JudgedFile;

/* One attempt of a student on a problem. */
typedef struct {
    Report report;
    bool is_waiting; /* for a server to judge it: the report has only its student and problem */
    Timing timing;
    int64_t sequence;   /* higher for a later attempt; the timing breaks a tie */
    const char *commit; /* or NULL */
    bool late;          /* set by cohort_apply_assignment */
    JudgedFile *files;  /* the student's own; may be none */
    size_t file_count;
    const char *fingerprint; /* equal for copies; NULL for work too short to tell */
    const char *fix_json;    /* as from fix_to_json, with its "diff" and "claim"; or NULL */
} CohortEntry;

typedef struct {
    const char *problem;
    Texts students;
} Copies;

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
    bool single;                  /* one judging, not a class */
    const Assignment *assignment; /* or NULL */
    Platform platform;
    double max_grade; /* of the platform's worksheet, or 0 */
    Shard shard;
    const char **problems;
    size_t problem_count;
    Student *students;
    size_t student_count;
    CohortEntry *entries; /* after cohort_apply_assignment, one for each student and problem */
    size_t entry_count;
    CohortEntry *other_attempts;
    size_t other_attempt_count;
    Copies *copies;
    size_t copies_count;
    Missing *missing;
    size_t missing_count;
    Unplaced *unplaced;
    size_t unplaced_count;
    const char **ignored; /* the paths of leftovers, such as __MACOSX */
    size_t ignored_count;
} Cohort;

/* The order of a cohort's lists. NULL is the empty name. */
int compare_names(const char *left, const char *right);
/* By student and problem. */
int compare_work(const CohortEntry *left, const CohortEntry *right);

Cohort cohort_of_one(const Report *report, Arena *arena);
/* Does nothing if the problem is there already. */
void cohort_add_problem(Cohort *cohort, const char *problem, Arena *arena);
void cohort_sort(Cohort *cohort);
/* Lists as missing each problem that a student has no entry for. The cohort must be sorted. */
void cohort_find_missing(Cohort *cohort, Arena *arena);

/* These search a sorted cohort, and give NULL for what it lacks. */
Student *cohort_student(const Cohort *cohort, const char *name);
const CohortEntry *cohort_entry(const Cohort *cohort, const char *student, const char *problem);
/* The student's attempts on the problem that do not count, oldest first. */
const CohortEntry *cohort_other_attempts(const Cohort *cohort, const CohortEntry *entry, size_t *count);
/* Of those that count. */
size_t cohort_partial_count(const Cohort *cohort);
/* Adds the student's own files of `source`. Their `file` is left NULL. */
void entry_add_source(CohortEntry *entry, const Source *source, Arena *arena);
/* The path of the file that a report calls `name`; the submission's for NULL. */
const char *entry_path(const CohortEntry *entry, const char *name);
/* How many edits its fix has; 0 without one. */
int entry_fix_edits(const CohortEntry *entry);
