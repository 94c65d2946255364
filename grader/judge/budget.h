/* The totals that keep one submission from holding a core, or a worker, for long. They count CPU time and time seen
 * asleep, so a loaded machine spends them no faster. */
#pragma once

#include "judge/solution.h"

/* How long the tests of one of `group_count` groups may sleep in all. */
double budget_group_asleep_ms(Limits limits, size_t group_count);
/* Whether one of its programs slept for so long that an analysis had to stop. */
bool budget_was_slept_away(const Solution *solution);
/* From now on each of the solution's programs has its totals, and run_test has others. None may be running. */
void budget_analysis(Solution *solution, Arena *arena);
