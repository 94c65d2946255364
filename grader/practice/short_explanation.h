/* An explanation that fits a terminal. */
#pragma once

#include "base/json.h"

/* Cuts `explanation` down to a screenful of 80 columns, and says so if it did. */
void short_explanation_to_text(cJSON *explanation, bool colour, Buffer *out);
