/* Progress by problem, and when each is due for review. */
#pragma once

#include "problem/problem.h"
#include "store/history/history.h"

enum { SECONDS_PER_DAY = 24 * 60 * 60 };

typedef struct {
    const char *problem;
    int64_t sittings;
    int64_t solved;
    int64_t attempts;
    int64_t best_ms; /* the quickest solve; -1 without one */
    int64_t last_at;
    int64_t due_at;
    double struggle; /* from 0 to 1, with the latest sitting counting most */
} ProblemProgress;

/* From history_sittings. A problem left unsolved is due at once, and one solved with help after a day.
 * Solved without help it is due after three days, and after twice as long each time in a row. */
ProblemProgress *review_progress(const Sitting *sittings, size_t sitting_count, Arena *arena, size_t *count);

/* The problem that is longest overdue; else one never tried, on the topic that gave the most trouble; else the next to
 * fall due. `reason` says which. There must be at least one problem. */
const Problem *review_pick(const Problem *const *problems, size_t problem_count, const ProblemProgress *progress,
                           size_t progress_count, int64_t now, Arena *arena, const char **reason);
