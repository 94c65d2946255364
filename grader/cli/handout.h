/* What `grade` and `merge` both do with a class: the roster, the reports, the feedback files and the exit status. */
#pragma once

#include "batch/roster.h"
#include "cli/invocation.h"

typedef struct {
    Roster roster; /* empty unless given */
    int min_score; /* -1 unless given */
} Handout;

/* Reads the roster and checks each place to be written, so that a mistake shows before any work is done. */
bool handout_prepare(const Invocation *invocation, Handout *handout, Error *error);
bool handout_finish(const Invocation *invocation, const Handout *handout, Cohort *cohort, ExitStatus *status,
                    Error *error);
/* Prints the files that were not judged on standard error. */
void handout_warn_unplaced(const Cohort *cohort);
