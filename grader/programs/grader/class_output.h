/* What `grade` and `merge` both do with a class: the roster, the reports, the feedback files and the exit status. */
#pragma once

#include "batch/roster.h"
#include "programs/options/invocation.h"

typedef struct {
    Roster roster; /* empty unless given */
    int min_score; /* -1 unless given */
} ClassOutput;

/* Reads the roster and checks each place to be written, so that a mistake shows before any work is done. */
bool class_output_prepare(const Invocation *invocation, ClassOutput *output, Error *error);
bool class_output_finish(const Invocation *invocation, const ClassOutput *output, Cohort *cohort, ExitStatus *status,
                         Error *error);
/* Prints the files that were not judged on standard error. */
void class_output_warn_unplaced(const Cohort *cohort);
