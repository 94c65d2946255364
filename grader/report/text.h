/* Reports for a person at a terminal, 80 columns wide. */
#pragma once

#include "base/buffer.h"
#include "judge/tryout.h"

void report_to_text(const Report *report, bool colour, Buffer *out);
void tryout_to_text(const Tryout *tryout, bool colour, Buffer *out);
