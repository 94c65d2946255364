/* The history, laid out for a person, a program or a spreadsheet. */
#pragma once

#include "base/buffer.h"
#include "practice/review.h"

enum { LOGBOOK_FORMAT = 1 };

typedef struct {
    Progress *progress;
    size_t progress_count;
    Attempt *attempts; /* oldest first */
    size_t attempt_count;
} Logbook;

/* The attempts that match, and the progress on the filter's problem or on all. */
bool logbook_read(History *history, AttemptFilter filter, Arena *arena, Logbook *logbook, Error *error);

void logbook_to_text(const Logbook *logbook, int64_t now, bool colour, Buffer *out);
void logbook_to_json(const Logbook *logbook, Buffer *out);
/* One row an attempt. */
void logbook_to_csv(const Logbook *logbook, Buffer *out);
