#include "practice/review.h"

#include "base/spelling.h"
#include "base/text.h"

#include <string.h>

enum { HELPED_DAYS = 1, FIRST_UNAIDED_DAYS = 3, MAX_DAYS = 96 };
static const double USUAL_STRUGGLE = 0.25;

static int64_t next_interval_days(int64_t days, const Sitting *sitting) {
    if (!sitting->solved)
        return 0;
    if (sitting->helped)
        return HELPED_DAYS;
    return days < FIRST_UNAIDED_DAYS ? FIRST_UNAIDED_DAYS : days < MAX_DAYS ? days * 2 : days;
}

static double struggle_in(const Sitting *sitting) {
    if (!sitting->solved)
        return 1;
    int64_t retries = sitting->attempts > 1 ? sitting->attempts - 1 : 0;
    return (sitting->helped ? 0.6 : 0) + 0.1 * (double)(retries < 4 ? retries : 4);
}

ProblemProgress *review_progress(const Sitting *sittings, size_t sitting_count, Arena *arena, size_t *count) {
    ProblemProgress *all = NULL;
    *count = 0;
    for (size_t i = 0; i < sitting_count; i++) {
        const Sitting *sitting = &sittings[i];
        if (i == 0 || strcmp(sitting->problem, sittings[i - 1].problem) != 0)
            *ARENA_PUSH(arena, all, *count) = (ProblemProgress){.problem = sitting->problem, .best_ms = -1};
        ProblemProgress *progress = &all[*count - 1];
        progress->struggle += (struggle_in(sitting) - progress->struggle) * (progress->sittings == 0 ? 1 : 0.7);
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

typedef struct {
    const Problem *const *problems;
    size_t problem_count;
    const ProblemProgress *progress;
    size_t progress_count;
} PracticeRecord;

/* The mean struggle over the topic's problems that were tried. One with a usual struggle joins them, so that
 * several bad sittings count for more than one. */
static double topic_weakness(const PracticeRecord *record, const char *topic) {
    double total = USUAL_STRUGGLE, count = 1;
    for (size_t i = 0; i < record->problem_count; i++) {
        const Problem *problem = record->problems[i];
        const ProblemProgress *made = progress_of(problem, record->progress, record->progress_count);
        if (made && choice_index(topic, problem->topics, problem->topic_count) < problem->topic_count) {
            total += made->struggle;
            count++;
        }
    }
    return total / count;
}

/* That of its weakest topic, or else the usual. */
static double problem_weakness(const PracticeRecord *record, const Problem *problem, const char **topic) {
    double most = USUAL_STRUGGLE;
    for (size_t i = 0; i < problem->topic_count; i++) {
        double weakness = topic_weakness(record, problem->topics[i]);
        if (weakness > most) {
            most = weakness;
            *topic = problem->topics[i];
        }
    }
    return most;
}

/* A problem comes before the variants that extend it. */
static const Problem *pick_untried(const PracticeRecord *record, Arena *arena, const char **reason) {
    const Problem *best = NULL;
    double best_weakness = 0;
    for (size_t i = 0; i < record->problem_count; i++) {
        const Problem *problem = record->problems[i];
        const char *topic = NULL;
        if (progress_of(problem, record->progress, record->progress_count) ||
            (best && problem->folder_count > best->folder_count))
            continue;
        double weakness = problem_weakness(record, problem, &topic);
        if (best && problem->folder_count == best->folder_count && weakness <= best_weakness)
            continue;
        best = problem;
        best_weakness = weakness;
        *reason = weakness > USUAL_STRUGGLE
                      ? arena_printf(arena, "you have not tried it yet, and its topic, %s, gave you trouble",
                                     text_printable_name(topic, arena))
                      : "you have not tried it yet";
    }
    return best;
}

const Problem *review_pick(const Problem *const *problems, size_t problem_count, const ProblemProgress *progress,
                           size_t progress_count, int64_t now, Arena *arena, const char **reason) {
    const Problem *first_due = NULL;
    int64_t due_at = INT64_MAX;
    for (size_t i = 0; i < problem_count; i++) {
        const ProblemProgress *made = progress_of(problems[i], progress, progress_count);
        if (made && made->due_at <= due_at) {
            first_due = problems[i];
            due_at = made->due_at;
        }
    }
    *reason = due_at > now ? "it is the next to fall due for review" : "it is due for review";
    PracticeRecord record = {problems, problem_count, progress, progress_count};
    return (due_at > now ? pick_untried(&record, arena, reason) : NULL) ?: first_due;
}
