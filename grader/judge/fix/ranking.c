#include "judge/fix/search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool has_one_answer(const FixSearch *search) {
    for (size_t i = 1; i < search->test_count; i++)
        if (!bytes_equal(search->tests[i].data.expected, search->tests[0].data.expected))
            return false;
    return true;
}

/* Ochiai's measure, from 0 to 1, of how well reaching a site goes with failing. */
static double suspicion(const EditRound *round, TestMask failing, size_t site) {
    int failed = 0, reached = 0;
    for (size_t i = 0; i < round->tests_run; i++) {
        bool is_reached = !round->unedited[i].reached || round->unedited[i].reached[site];
        reached += is_reached;
        failed += is_reached && (failing >> i & 1);
    }
    return !failing ? 1 : failed ? failed / sqrt((double)reached * __builtin_popcount(failing)) : 0;
}

typedef struct {
    Repair repair;
    double rank;
    size_t order;
} RankedRepair;

static int by_rank(const void *left, const void *right) {
    const RankedRepair *a = left, *b = right;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank)
                              : (a->order > b->order) - (a->order < b->order);
}

/* The lower, the sooner: the repair's cost, less for a suspicious site, for being near the diagnosed line, and by a
 * hair for an operator. A larger array is of no use without a sign of overflow. */
static double rank_of(const FixSearch *search, const Report *report, const Repair *repair, const double *suspicions) {
    const Diagnosis *diagnosis = report ? report->diagnosis : NULL;
    bool is_size = strcmp(repair->edit.kind, "size") == 0;
    bool may_overflow = diagnosis || !report || report->verdict == VERDICT_RE;
    int distance = diagnosis && diagnosis->line && search_is_in_file(search, diagnosis->file)
                       ? abs(diagnosis->line - repair->edit.line)
                       : -1;
    bool outlives_call =
        diagnosis && strcmp(diagnosis->kind, "use-after-return") == 0 && strcmp(repair->edit.after, "static ") == 0;
    if (outlives_call)
        return COST_SMALL;
    return repair->cost - (strcmp(repair->edit.kind, "operator") == 0 ? 0.1 : 0) + (is_size && !may_overflow ? 2 : 0) -
           (repair->site == NO_SITE ? 0.5 : suspicions[repair->site]) - (distance >= 0 ? 1.5 / (1 + distance) : 0);
}

static void rank_repairs(FixSearch *search, EditRound *round, const Report *report, size_t edits_left,
                         Repairs (*find)(const RepairRequest *, Arena *)) {
    SCOPED_ARENA scratch = {0};
    TestMask failing = round->failing;
    for (size_t i = 0; i < search->test_count; i++)
        failing |= (TestMask)search->tests[i].needs_sanitizers << i;
    double *suspicions = ARENA_NEW(&scratch, double, round->outline.site_count);
    bool *is_wanted = ARENA_NEW(&scratch, bool, round->outline.site_count);
    for (size_t i = 0; i < round->outline.site_count; i++) {
        suspicions[i] = suspicion(round, failing, i);
        is_wanted[i] = suspicions[i] > 0;
    }
    RepairRequest request = {.source = &round->source, .outline = &round->outline, .is_wanted = is_wanted};
    request.has_overflow = suite_problem(search->suite)->kind == PROBLEM_TYPED ||
                           (report && report->diagnosis && strcmp(report->diagnosis->kind, "signed-overflow") == 0);
    request.samples = inputs_as_text(search, &request.sample_count);
    request.has_reference = suite_problem(search->suite)->kind == PROBLEM_TYPED;
    round->repairs = find(&request, search->arena);

    /* Tests with one answer between them are passed by any program that always gives it. */
    bool cheap_only = suite_problem(search->suite)->kind == PROBLEM_PLAIN && has_one_answer(search);
    RankedRepair *ranked = ARENA_NEW(&scratch, RankedRepair, round->repairs.count);
    size_t count = 0;
    for (const Repair *repair = round->repairs.items; repair < round->repairs.items + round->repairs.count; repair++) {
        if ((cheap_only && repair->cost > COST_SMALL) || (repair->companion && edits_left < 2))
            continue;
        ranked[count] = (RankedRepair){*repair, rank_of(search, report, repair, suspicions), count};
        count++;
    }
    qsort(ranked, count, sizeof *ranked, by_rank);
    for (size_t i = 0; i < count; i++)
        round->repairs.items[i] = ranked[i].repair;
    round->repairs.count = count;
}

void round_find_repairs(FixSearch *search, EditRound *round, const Report *report, size_t edits_left) {
    rank_repairs(search, round, report, edits_left, repairs_find);
}

void round_compose_repairs(FixSearch *search, EditRound *round, const Report *report) {
    rank_repairs(search, round, report, 1, repairs_compose);
}
