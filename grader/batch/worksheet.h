/* What a row of Moodle's grading worksheet, in English, says of lateness. */
#pragma once

#include "assignment/arithmetic.h"

typedef struct {
    Timing timing;
    int64_t precision_ms; /* Moodle cuts a time to its two largest units, so it may be short by up to this */
    int64_t modified_ms;  /* "Last modified (submission)", read as if it were UTC; or NO_TIME */
} WorksheetRow;

/* Each cell may be NULL. */
WorksheetRow worksheet_read(const char *status, const char *modified);
/* The row's timing, with the minutes that Moodle cut put back if the time of the last change bears them out.
 * `due_ms` is what Moodle measured from, or NO_TIME. */
Timing worksheet_timing(WorksheetRow row, int64_t due_ms);
