/* What `grade` and `merge` both do with a class: the roster, the assignment, the reports, the feedback and the exit
 * status. */
#pragma once

#include "batch/roster.h"
#include "programs/options/invocation.h"

typedef struct {
    Roster roster;                /* empty unless given */
    const Assignment *assignment; /* NULL unless given */
    int min_score;                /* -1 unless given */
} ClassOutput;

/* Reads the roster and the assignment, and checks each place to be written, so that a mistake shows before any work
 * is done. */
bool class_output_prepare(const Invocation *invocation, ClassOutput *output, Error *error);
/* Fails as class_output_finish would if the assignment names a student who is not in the class. */
bool class_output_check_names(const ClassOutput *output, const Cohort *cohort, Error *error);
bool class_output_finish(const Invocation *invocation, const ClassOutput *output, Cohort *cohort, ExitStatus *status,
                         Error *error);
/* Prints the files that were not judged on standard error. */
void class_output_warn_unplaced(const Cohort *cohort);
/* One line on standard error. The text may hold anyone's names. */
void class_output_warn(const char *format, ...) PRINTF_LIKE(1);
