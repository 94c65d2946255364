/* Sending reports where --format, --output and --report say. */
#pragma once

#include "programs/options/invocation.h"
#include "report/cohort.h"

/* Refuses unknown formats and places that cannot be written, before any work is done. */
bool deliver_check(const Invocation *invocation, Error *error);
/* These two write all the reports that they can, and fail if any could not be written. */
bool deliver_report(const Invocation *invocation, const Report *report, Error *error);
bool deliver_cohort(const Invocation *invocation, const Cohort *cohort, Error *error);
/* For a judging that ended in `cause` without a report: writes the formats whose consumers need a file anyway. */
void deliver_failure(const Invocation *invocation, const char *problem, const char *submission, const Error *cause);

/* The name of each format in turn, then NULL. */
const char *deliver_format_name(size_t index);
