/* Figures and phrases that several formats draw from a cohort. */
#pragma once

#include "report/cohort.h"

#define COPIES_HEADING "The same but for names, comments and layout"

typedef struct {
    const char *problem;
    size_t judged;
    size_t verdicts[VERDICT_COUNT];
    double mean_score; /* of the work that has a score */
} ProblemTally;

typedef struct {
    const char *problem;
    const Counterexample *example;
    size_t students;
} CommonCounterexample;

/* One line of a score sheet: a group of tests, or a whole problem if it has no groups to show or is worth points. */
typedef struct {
    const char *name; /* as in "PROBLEM: GROUP"; starts with the student where there are several */
    bool passed;
    double score;
    double max_score; /* 0 where the grader failed */
    const char *remark;
} ScoreLine;

typedef struct {
    ScoreLine *lines;
    size_t count;
    double score;
    double max_score;
    bool complete; /* false if the grader failed on some of the work */
} ScoreSheet;

ProblemTally tally_problem(const Cohort *cohort, const char *problem);
/* The ten that the most students share: commonest first, then shortest. */
CommonCounterexample *tally_counterexamples(const Cohort *cohort, Arena *arena, size_t *count);
ScoreSheet tally_score_sheet(const Cohort *cohort, Arena *arena);
/* Such as "12 of 30 accepted, 2 missing". */
const char *tally_headline(const Cohort *cohort, Arena *arena);
/* Such as "one edit from right", for an entry that has a fix. */
const char *tally_fix_mark(const CohortEntry *entry, Arena *arena);
/* A cell of the table of students, as in "AC 100: 8 points (2 days late)". */
const char *tally_cell(const Cohort *cohort, const char *student, const char *problem, Arena *arena);
/* The student's points, or "-" if there is no total. */
const char *tally_total(const Cohort *cohort, const char *student, Arena *arena);

/* Such as "Wrong answer, 30/100". */
const char *report_headline(const Report *report, Arena *arena);
/* The text report, without colour. */
const char *report_details(const Report *report, Arena *arena);
/* An input or answer, cut to fit a table's cell or an annotation. */
const char *report_brief(const char *text, Arena *arena);
/* The line of the source that is at fault, or 0. */
int report_faulty_line(const Report *report);
/* The file that holds it; NULL if the source is one file. */
const char *report_faulty_file(const Report *report);
