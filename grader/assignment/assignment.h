/* An assignment: problems with points, deadlines, course rules, and exceptions for single students.
 * docs/assignments.md describes the file. */
#pragma once

#include "base/json_fields.h"
#include "judge/credit.h"
#include "judge/judge.h"

/* Moments are milliseconds since 1970. This stands for one that is not set. */
#define NO_TIME 0

typedef struct {
    const char *id;   /* as reports and the gradebook call it */
    const char *name; /* as written: an id, or a path from the assignment's folder */
    double points;
    Texts files;    /* the names of the files that a student hands in; none for any */
    Texts provided; /* paths of the teacher's files, which are compiled with the student's */
    Texts starter;  /* paths of the files that students started from */
} AssignedProblem;

typedef struct {
    size_t problem; /* an index into the assignment's */
    double points;
} Override;

/* What differs for one student. */
typedef struct {
    const char *name;
    int64_t due_ms;
    int64_t submitted_ms; /* the teacher's word on when work came in, where nothing else tells */
    int64_t extra_minutes;
    Override *overrides;
    size_t override_count;
} StudentTerms;

/* Zero means "not set" for every field but `problems`. */
typedef struct {
    const char *folder; /* that paths start from */
    const char *id;
    const char *title;
    AssignedProblem *problems;
    size_t problem_count;
    bool has_seed;
    uint64_t seed;
    Feedback feedback;
    Credit credit;
    int64_t opens_ms;
    int64_t due_ms;
    int64_t closes_ms;
    double late_percent_per_day;
    int64_t minutes;
    int64_t attempts;
    int64_t seconds_between_attempts;
    CourseRules rules;
    StudentTerms *students; /* sorted by name */
    size_t student_count;
} Assignment;

/* Every mistake is an input error that names the key and what it allows. No problem or listed file is opened. */
bool assignment_load(const char *path, Arena *arena, Assignment *assignment, Error *error);
/* `folder` is NULL for an assignment that came from no file. */
bool assignment_from_json(const cJSON *json, const char *folder, Arena *arena, Assignment *assignment, Error *error);
/* The inverse, with times in UTC. The caller deletes it. */
cJSON *assignment_to_json(const Assignment *assignment);

/* These give NULL for what the assignment does not list. */
const AssignedProblem *assignment_problem(const Assignment *assignment, const char *id);
const StudentTerms *assignment_student(const Assignment *assignment, const char *name);

/* The id of the problem of that name or path. */
const char *assignment_problem_id(const char *name, Arena *arena);
/* Where a path that is written in the assignment leads. */
const char *assignment_path(const Assignment *assignment, const char *path, Arena *arena);
/* `options`, with the assignment's feedback, credit and rules. */
JudgeOptions assignment_judge_options(const Assignment *assignment, JudgeOptions options);
