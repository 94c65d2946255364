#include "judge/growth_advice.h"

#include <string.h>

/* The highest class among the references that the problem accepts; NULL if none states one. */
static const char *needed_class(const Problem *problem, bool of_time) {
    const char *needed = NULL;
    for (size_t i = 0; i < problem->reference_count; i++) {
        const Reference *reference = &problem->references[i];
        const char *stated = of_time ? reference->time : reference->space;
        if (reference->max_size == 0 && growth_rank(stated) > growth_rank(needed))
            needed = stated;
    }
    return needed;
}

static const char *separator(const Buffer *advice) { return advice->size ? "; " : ""; }

static void advise(const Problem *problem, const Growth *growth, bool of_time, Buffer *advice) {
    const char *what = of_time ? "time" : "space", *needed = needed_class(problem, of_time);
    const char *best = of_time ? problem->best_time : problem->best_space;
    const char *demanding = of_time ? problem->best_time_problem : problem->best_space_problem;
    int measured = growth_rank(of_time ? growth->time : growth->space);
    bool is_elsewhere = demanding && strcmp(demanding, problem->id) != 0;
    if (needed && measured > growth_rank(needed) && growth_rank(needed) > growth_rank(best))
        buffer_printf(advice, "%s%s %s is enough for this problem", separator(advice), needed, what);
    if (growth_rank(best) >= 0 && measured > growth_rank(best))
        buffer_printf(advice, "%s%s %s is possible%s%s", separator(advice), best, what, is_elsewhere ? ": try " : "",
                      is_elsewhere ? demanding : "");
}

void advise_on_growth(const Problem *problem, const Growth *growth, Buffer *advice) {
    advise(problem, growth, true, advice);
    advise(problem, growth, false, advice);
}
