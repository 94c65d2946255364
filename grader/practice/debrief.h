/* Looking back on one interview: the time to each stage, the attempts, hints and mistakes, and what to do next. */
#pragma once

#include "base/buffer.h"
#include "store/history/history.h"

typedef enum { DEBRIEF_MARKDOWN, DEBRIEF_HTML } DebriefFormat;

bool debrief_write(History *history, const InterviewRecord *record, DebriefFormat format, Buffer *out, Error *error);
