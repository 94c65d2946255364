/* What a class's work is worth. Without an assignment each problem is worth MAX_SCORE, and lateness costs nothing. */
#pragma once

#include "report/cohort.h"

/* Of the attempts of each student on each problem, in `entries` or `other_attempts`, leaves in `entries` the one that
 * counts. Then marks late work and finds copies. It adds the assignment's problems, and sorts the cohort. */
void cohort_apply_assignment(Cohort *cohort, Arena *arena);

/* What the assignment says of this student, or NULL. */
const StudentTerms *cohort_terms(const Cohort *cohort, const char *student);
Lateness cohort_lateness(const Cohort *cohort, const CohortEntry *entry);
bool entry_has_score(const CohortEntry *entry);

/* Missing work is worth 0. These two fail where work has no score and no override, so that there is no grade. */
bool cohort_grade(const Cohort *cohort, const char *student, const char *problem, Grade *grade);
bool cohort_total(const Cohort *cohort, const char *student, double *total);
double cohort_max_points(const Cohort *cohort, const char *problem);
double cohort_max_total(const Cohort *cohort);
/* A total on the scale of the platform's worksheet, if it has one of its own. */
double cohort_scaled(const Cohort *cohort, double total);

/* Such as "7.5". */
const char *points_text(double points, Arena *arena);
/* Such as "late" or "2 days late"; NULL for work that is not. */
const char *cohort_late_mark(const Cohort *cohort, const CohortEntry *entry, Arena *arena);
/* How the points came about, from the score to any override, as sentences. */
const char *cohort_explain_grade(const Cohort *cohort, const char *student, const char *problem, Arena *arena);
