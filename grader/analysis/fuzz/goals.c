#include "analysis/fuzz/goals.h"

/* The bounds on a forged or enormous trace. */
enum { MOST_GOALS = 6000, MOST_KEPT_BYTES = 48 * 1024 * 1024, MOST_KEPT_COMPARISONS = 512 };
enum { SHORT_SCALARS = 12, RARE_TURNOVER = 4, LARGEST_ORDINARY_CONSTANT = 3 };

typedef struct {
    Goals *goals;
    const TracedInput *observation;
    const CorpusEntry *entry; /* made when a goal first wants it */
} Observer;

Goals goals_start(Random random) {
    Goals goals = {.random = random, .is_seeding = true};
    goals.blocks = ARENA_NEW(&goals.arena, Goal *, TRACE_SITES);
    goals.comparisons = ARENA_NEW(&goals.arena, ComparisonSite *, TRACE_SITES);
    return goals;
}

bool goal_is_one_sided(const Goal *goal) { return goal->site && !goal->site->has_branched; }

const TracedComparison *comparison_at(const TracedComparison *comparisons, size_t count, uint16_t site) {
    for (size_t i = 0; i < count; i++)
        if (comparisons[i].site == site)
            return &comparisons[i];
    return NULL;
}

WideInteger comparison_gap(const TracedComparison *comparison, Outcome outcome) {
    return (WideInteger)comparison->right - comparison->left + ((int)outcome - OUTCOME_EQUAL);
}

static void keep(Observer *observer, const CorpusEntry **slot) {
    Goals *goals = observer->goals;
    const TracedInput *seen = observer->observation;
    if (!observer->entry && goals->kept_bytes < MOST_KEPT_BYTES) {
        size_t count = seen->trace->comparison_count;
        count = count < MOST_KEPT_COMPARISONS ? count : MOST_KEPT_COMPARISONS;
        CorpusEntry *entry = ARENA_NEW(&goals->arena, CorpusEntry, 1);
        *entry = (CorpusEntry){.made = seen->made,
                               .answer_class = seen->answer_class,
                               .is_linear = seen->is_linear,
                               .comparisons = (const TracedComparison *)arena_copy(
                                   &goals->arena, seen->trace->comparisons, count * sizeof(TracedComparison)),
                               .comparison_count = count};
        entry->made.input = bytes_copy(&goals->arena, seen->made.input);
        if (seen->made.pattern)
            entry->made.pattern = (const Pattern *)arena_copy(&goals->arena, seen->made.pattern, sizeof(Pattern));
        goals->kept_bytes +=
            sizeof *entry + sizeof(Pattern) + entry->made.input.size + count * sizeof(TracedComparison);
        observer->entry = entry;
    }
    *slot = observer->entry ? observer->entry : *slot;
}

static bool one_in(Observer *observer, size_t count) { return random_next(&observer->goals->random) % count == 0; }

static size_t scalars_of(const CorpusEntry *entry) { return entry ? entry->made.size.scalars : SIZE_MAX; }

static void note_hit(Observer *observer, Goal *goal) {
    const TracedInput *seen = observer->observation;
    const CorpusEntry **shortest = &goal->hits[2 * seen->answer_class], **recent = shortest + 1;
    size_t scalars = seen->made.size.scalars;
    goal->hit_count++;
    goal->seed_hits += observer->goals->is_seeding;
    if (scalars < scalars_of(*shortest))
        keep(observer, shortest);
    else if (goal->is_rare ? seen->is_on_edge || one_in(observer, RARE_TURNOVER) : one_in(observer, goal->hit_count))
        keep(observer, recent);
}

static void note_miss(Observer *observer, Goal *goal, const TracedComparison *comparison) {
    if (goal->hit_count > 0 && !goal->is_rare && goal->outcome != OUTCOME_EQUAL)
        return;
    WideInteger gap = comparison_gap(comparison, goal->outcome);
    gap = gap < 0 ? -gap : gap;
    uint64_t distance = gap > UINT64_MAX ? UINT64_MAX : (uint64_t)gap;
    size_t scalars = observer->observation->made.size.scalars;
    for (int slot = MISS_NEAREST; slot <= (scalars <= SHORT_SCALARS ? MISS_NEAREST_SHORT : MISS_NEAREST); slot++) {
        if (!goal->misses[slot] || distance < goal->distances[slot] ||
            (distance == goal->distances[slot] && scalars < scalars_of(goal->misses[slot]))) {
            goal->distances[slot] = distance;
            keep(observer, &goal->misses[slot]);
        }
    }
    goal->miss_count++;
    /* Half of them are not for the commonest answer, since a fault may show on one answer alone. */
    size_t slot = MISS_RECENT + random_next(&observer->goals->random) % (KEPT_MISSES - MISS_RECENT);
    bool is_pursued = goal->is_rare || (goal_is_one_sided(goal) && scalars <= SHORT_SCALARS);
    if ((slot % 2 == 0 || observer->observation->answer_class > 0 || !goal->misses[slot]) &&
        one_in(observer, is_pursued ? RARE_TURNOVER : goal->miss_count / 8 + 1))
        keep(observer, &goal->misses[slot]);
}

static void make_rare(Goals *goals, Goal *goal) {
    goals->rare_depth += !goals->is_round_rare;
    goals->is_round_rare = goal->is_rare = true;
    goal->rare_depth = goals->rare_depth;
    goal->credit = 0;
}

void goals_end_round(Goals *goals) { goals->is_round_rare = false; }

static void add_goal(Goals *goals, Goal *goal, const ComparisonSite *site, Outcome outcome) {
    *goal = (Goal){.site = site, .outcome = outcome};
    if (!goals->is_seeding && (!site || site->first.kind != COMPARED_LIMIT))
        make_rare(goals, goal);
    *ARENA_PUSH(&goals->arena, goals->all, goals->count) = goal;
}

static void observe_block(Observer *observer, uint32_t site) {
    Goals *goals = observer->goals;
    if (!goals->blocks[site] && goals->count < MOST_GOALS) {
        goals->blocks[site] = ARENA_NEW(&goals->arena, Goal, 1);
        add_goal(goals, goals->blocks[site], NULL, OUTCOME_EQUAL);
    }
    if (goals->blocks[site])
        note_hit(observer, goals->blocks[site]);
}

static void observe_comparison(Observer *observer, const TracedComparison *comparison) {
    Goals *goals = observer->goals;
    ComparisonSite *site = goals->comparisons[comparison->site];
    if (!site && goals->count >= MOST_GOALS)
        return;
    if (!site) {
        site = goals->comparisons[comparison->site] = ARENA_NEW(&goals->arena, ComparisonSite, 1);
        site->first = *comparison;
        site->is_rare = !goals->is_seeding && goals->rare_depth > 0;
        for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++)
            add_goal(goals, &site->goals[outcome], site, outcome);
    }
    bool is_new_branch =
        !site->has_branched && (comparison->has_branched || comparison->successor != site->first.successor);
    bool is_special = comparison->kind == COMPARED_CONSTANT &&
                      (comparison->left > LARGEST_ORDINARY_CONSTANT || comparison->left < -LARGEST_ORDINARY_CONSTANT);
    site->has_branched |= is_new_branch;
    site->was_finished |= !observer->observation->trace->was_stopped;
    site->left_varies |= comparison->left != site->first.left;
    site->right_varies |= comparison->right != site->first.right;
    for (Goal *goal = site->goals; goal < site->goals + OUTCOME_COUNT; goal++) {
        bool is_hit = comparison->outcomes >> goal->outcome & 1;
        if (!is_hit || (goal->outcome == OUTCOME_EQUAL && comparison->left != comparison->right))
            note_miss(observer, goal, comparison);
        if (!is_hit) {
            WideInteger gap = comparison_gap(comparison, goal->outcome);
            site->near_misses += goal->hit_count == 0 && (gap == 1 || gap == -1);
            continue;
        }
        /* The result of a comparison may be used as a number, with no branch to show for it. */
        if (goal->hit_count == 0 && !goals->is_seeding && (is_new_branch || (is_special && goal_is_one_sided(goal))))
            make_rare(goals, goal);
        site->near_misses *= goal->hit_count > 0;
        note_hit(observer, goal);
    }
}

void goals_observe(Goals *goals, const TracedInput *observation) {
    Observer observer = {.goals = goals, .observation = observation};
    const Trace *trace = observation->trace;
    goals->seed_count += goals->is_seeding;
    for (size_t i = 0; i < trace->block_count; i++)
        observe_block(&observer, trace->blocks[i].site);
    for (size_t i = 0; i < trace->comparison_count; i++)
        observe_comparison(&observer, &trace->comparisons[i]);
}
