/* How failing some tests of a group affects the score. */
#pragma once

#include "judge/report.h"

typedef enum {
    CREDIT_GROUPS, /* a group earns its weight or nothing */
    CREDIT_TESTS,  /* each passed test earns its share */
} Credit;

/* By Credit, then NULL. */
extern const char *const CREDIT_NAMES[];

/* Scores by test a report in which every test was run. Shares are rounded down, so only AC scores MAX_SCORE. */
void credit_by_test(Report *report);
