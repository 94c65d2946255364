/* Reports as JSON, and back. docs/reports.md describes the fields. The caller deletes what is returned. */
#pragma once

#include "base/json.h"
#include "judge/custom_run.h"

enum { REPORT_FORMAT = 1 };

cJSON *report_to_json(const Report *report);
/* The inverse. Anything but a report of this format is an input error. */
bool report_from_json(const cJSON *json, Arena *arena, Report *report, Error *error);
cJSON *custom_run_to_json(const CustomRun *custom);
