#include "judge/budget.h"

#include <math.h>

enum { TESTS_ASLEEP_MS = 6000, BUILD_ASLEEP_MS = 500, CONFIRMING_ASLEEP_MS = 1500 };
/* In time limits. */
enum { BUILD_CPU = 10, SANITIZED_CPU = 30, CONFIRMING_CPU = 10, THOROUGH_FACTOR = 50 };

/* Each group has its own share, so that its verdict does not depend on how far the others got. */
double budget_group_asleep_ms(Limits limits, size_t group_count) {
    return fmax(TESTS_ASLEEP_MS, limits.wall_ms) / (double)group_count;
}

void budget_analysis(Solution *solution, Arena *arena) {
    double unit_ms = solution->limits.cpu_ms * (solution->options->thorough ? THOROUGH_FACTOR : 1);
    for (int flavor = 0; flavor < FLAVOR_COUNT; flavor++)
        solution->slots[flavor].budget = (TimeBudget){
            .cpu_ms = unit_ms * (flavor == FLAVOR_SANITIZED ? SANITIZED_CPU : BUILD_CPU), .asleep_ms = BUILD_ASLEEP_MS};
    solution->confirming = ARENA_NEW(arena, TimeBudget, 1);
    *solution->confirming = (TimeBudget){.cpu_ms = unit_ms * CONFIRMING_CPU, .asleep_ms = CONFIRMING_ASLEEP_MS};
}

bool budget_was_slept_away(const Solution *solution) {
    for (int flavor = 0; flavor < FLAVOR_RECORDED; flavor++)
        if (solution->slots[flavor].budget.spent_asleep_us >= BUILD_ASLEEP_MS * 1000LL)
            return true;
    return false;
}
