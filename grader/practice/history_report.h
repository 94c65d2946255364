/* The history, laid out for a person, a program or a spreadsheet. */
#pragma once

#include "base/buffer.h"
#include "practice/review.h"

enum { HISTORY_REPORT_FORMAT = 1 };

typedef struct {
    ProblemProgress *progress;
    size_t progress_count;
    Attempt *attempts; /* oldest first */
    size_t attempt_count;
} HistoryReport;

/* The attempts that match, and the progress on the filter's problem or on all. */
bool history_report_read(History *history, AttemptFilter filter, Arena *arena, HistoryReport *report, Error *error);

void history_report_to_text(const HistoryReport *report, int64_t now, bool colour, Buffer *out);
void history_report_to_json(const HistoryReport *report, Buffer *out);
/* One row an attempt. */
void history_report_to_csv(const HistoryReport *report, Buffer *out);
