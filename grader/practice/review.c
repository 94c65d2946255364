#include "practice/review.h"

#include <string.h>

enum { HELPED_DAYS = 1, FIRST_UNAIDED_DAYS = 3, MAX_DAYS = 96 };

static int64_t next_interval_days(int64_t days, const Sitting *sitting) {
    if (!sitting->solved)
        return 0;
    if (sitting->helped)
        return HELPED_DAYS;
    return days < FIRST_UNAIDED_DAYS ? FIRST_UNAIDED_DAYS : days < MAX_DAYS ? days * 2 : days;
}

ProblemProgress *review_progress(const Sitting *sittings, size_t sitting_count, Arena *arena, size_t *count) {
    ProblemProgress *all = NULL;
    *count = 0;
    for (size_t i = 0; i < sitting_count; i++) {
        const Sitting *sitting = &sittings[i];
        if (i == 0 || strcmp(sitting->problem, sittings[i - 1].problem) != 0)
            *ARENA_PUSH(arena, all, *count) = (ProblemProgress){.problem = sitting->problem, .best_ms = -1};
        ProblemProgress *progress = &all[*count - 1];
        progress->sittings++;
        progress->solved += sitting->solved;
        progress->attempts += sitting->attempts;
        if (sitting->solved && (progress->best_ms < 0 || sitting->spent_ms < progress->best_ms))
            progress->best_ms = sitting->spent_ms;
        int64_t days = next_interval_days((progress->due_at - progress->last_at) / SECONDS_PER_DAY, sitting);
        progress->last_at = sitting->at;
        progress->due_at = sitting->at + days * SECONDS_PER_DAY;
    }
    return all;
}

static const ProblemProgress *progress_of(const Problem *problem, const ProblemProgress *progress, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(progress[i].problem, problem->id) == 0)
            return &progress[i];
    return NULL;
}

const Problem *review_pick(const Problem *const *problems, size_t problem_count, const ProblemProgress *progress,
                           size_t progress_count, int64_t now, const char **reason) {
    const Problem *untried = NULL;
    const Problem *first_due = NULL;
    int64_t due_at = INT64_MAX;
    for (size_t i = 0; i < problem_count; i++) {
        const ProblemProgress *made = progress_of(problems[i], progress, progress_count);
        /* A problem comes before the variants that extend it. */
        if (!made && (!untried || problems[i]->folder_count < untried->folder_count))
            untried = problems[i];
        if (made && made->due_at <= due_at) {
            first_due = problems[i];
            due_at = made->due_at;
        }
    }
    if (untried && due_at > now) {
        *reason = "you have not tried it yet";
        return untried;
    }
    *reason = due_at > now ? "it is the next to fall due for review" : "it is due for review";
    return first_due;
}
