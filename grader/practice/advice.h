/* The hint that fits a failure. */
#pragma once

#include "interview/interview.h"
#include "judge/report.h"

typedef struct {
    const char *mistake; /* a few words for the debrief */
    const char *hint;    /* Markdown; NULL if none fits */
} Advice;

/* The first of the interview's failure hints that fits a report that is not AC, or else a general one. */
Advice advice_for_failure(const Interview *interview, const Report *report, Bytes source, Arena *arena);
