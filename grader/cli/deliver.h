/* Sending reports where --format, --output and --report say. */
#pragma once

#include "cli/invocation.h"
#include "judge/report.h"

/* Refuses unknown formats and places that cannot be written, before any work is done. */
bool deliver_check(const Invocation *invocation, Error *error);
bool deliver_report(const Invocation *invocation, const Report *report, Error *error);
/* For a judging that ended in `cause` without a report: writes the formats whose consumers need a file anyway. */
void deliver_failure(const Invocation *invocation, const char *problem, const char *submission, const Error *cause);
