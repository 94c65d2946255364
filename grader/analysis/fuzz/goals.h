/* What the search for wrong answers aims at: each block of the solution, and each outcome of each comparison. A goal
 * keeps a few inputs that reach it, and a few that come near. */
#pragma once

#include "analysis/fuzz/fuzzer.h"
#include "mutation/answer_classes.h"

/* An input worth changing further, with what its comparisons were. */
typedef struct {
    FuzzInput made;
    size_t answer_class;
    bool is_linear;
    const TracedComparison *comparisons;
    size_t comparison_count;
} CorpusEntry;

enum { KEPT_HITS = 2 * ANSWER_CLASS_COUNT };
/* Recent misses give an adjustment other inputs to start from, when it cannot move the nearest. */
enum { MISS_NEAREST, MISS_NEAREST_SHORT, MISS_RECENT, KEPT_MISSES = MISS_RECENT + 6 };

typedef struct Goal {
    const struct ComparisonSite *site; /* NULL for a block */
    Outcome outcome;
    size_t hit_count;
    size_t miss_count;
    size_t seed_hits;
    bool is_rare;                       /* it is, or lies in, a branch that no seed took */
    int rare_depth;                     /* then how many earlier rounds had found such branches */
    const CorpusEntry *hits[KEPT_HITS]; /* for each class of answer the shortest, and a recent one */
    const CorpusEntry *misses[KEPT_MISSES];
    uint64_t distances[MISS_RECENT];

    /* For the scheduler. */
    Random useful_draws; /* of an adjustment that moved its operand; 0 if there was none */
    Work credit;
    int reserve_uses;
} Goal;

typedef struct ComparisonSite {
    TracedComparison first;
    bool has_branched; /* it has gone on to two different blocks */
    bool is_rare;      /* no seed came here */
    bool was_finished; /* by a call that was not cut off */
    bool left_varies, right_varies;
    size_t near_misses; /* inputs that missed by 1 an outcome that none has had */
    Goal goals[OUTCOME_COUNT];
} ComparisonSite;

typedef struct {
    Arena arena;
    Random random;
    bool is_seeding;
    size_t seed_count;
    int rare_depth;     /* of the latest rare goal */
    bool is_round_rare; /* that is of this round */
    size_t kept_bytes;
    Goal **all;
    size_t count;
    Goal **blocks; /* by site */
    ComparisonSite **comparisons;
} Goals;

Goals goals_start(Random random);

typedef struct {
    FuzzInput made;
    const Trace *trace;
    size_t answer_class;
    bool is_on_edge; /* a small change gave it another class of answer than its parent's */
    bool is_linear;  /* it is long, and took few steps for its length */
} TracedInput;

void goals_observe(Goals *goals, const TracedInput *observation);
void goals_end_round(Goals *goals);

/* Whether every run so far went on to the same block after this goal's comparison. */
bool goal_is_one_sided(const Goal *goal);
/* The comparison at this site, or NULL if there is none. */
const TracedComparison *comparison_at(const TracedComparison *comparisons, size_t count, uint16_t site);
/* What must be added to the left operand, or taken from the right one, to only just give this outcome. */
WideInteger comparison_gap(const TracedComparison *comparison, Outcome outcome);
