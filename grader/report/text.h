/* Reports for a person at a terminal, 80 columns wide. */
#pragma once

#include "base/buffer.h"
#include "judge/custom_run.h"

void report_to_text(const Report *report, bool colour, Buffer *out);
void custom_run_to_text(const CustomRun *custom, bool colour, Buffer *out);
