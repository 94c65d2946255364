/* A fix that was found, as hints, as a diff and as JSON. */
#pragma once

#include "base/json.h"
#include "judge/fix/fix.h"

/* Two hints in Markdown, ready to show: the first names the lines, and the second gives the change. */
const char *fix_hint_lines(const Fix *fix, Arena *arena);
const char *fix_hint_change(const Fix *fix, Arena *arena);
/* What the fix is known to do, as in "makes it pass these tests". */
const char *fix_claim(const Fix *fix);
/* A unified diff. It holds the submission's own text: make it printable to show it. */
void fix_to_diff(const Fix *fix, Buffer *out);
/* {"edits": [{"line", "before", "after"}], "source"}, and "file" if there are several. The caller deletes it. */
cJSON *fix_to_json(const Fix *fix);
