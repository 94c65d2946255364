/* An explanation from oracle_explain, rendered: the DP table and the optimal play. */
#pragma once

#include "base/json.h"

void explanation_to_text(const cJSON *explanation, bool colour, Buffer *out);
/* The moves alone, one a line, each after `indent`. */
void explanation_play_to_text(const cJSON *explanation, const char *indent, Buffer *out);
/* A self-contained page. */
void explanation_to_html(const cJSON *explanation, const char *title, Buffer *out);
