/* What a traced program wrote to the answer channel, read and then learnt from as the fuzzer does. */
#include "targets.h"

#include "analysis/fuzz/candidates.h"

enum { MOST_RECORDS = 8 };

static const char *check_trace(Bytes record, const Trace *trace) {
    size_t traced = trace->block_count * sizeof(TracedBlock) + trace->comparison_count * sizeof(TracedComparison);
    if (trace->was_stopped ? trace->answer.data != NULL
                           : trace->answer.size + traced + sizeof(TraceFooter) != record.size)
        return "a record was read from more or fewer bytes than it has";
    return trace->steps < 0 || trace->library_steps < 0 ? "a count is negative" : NULL;
}

/* As if the record before had been this one's parent. */
static const char *check_corrections(const Trace *before, const Trace *trace) {
    for (size_t i = 0; i < before->comparison_count; i++) {
        const TracedComparison *comparison = &before->comparisons[i];
        WideInteger gap = comparison_gap(comparison, OUTCOME_GREATER);
        FuzzCandidate candidate = {
            .goal = &(Goal){0},
            .adjustment = {.site = comparison->site, .outcome = OUTCOME_GREATER, .gap = gap, .amount = gap}};
        if (candidate_learn(&candidate, trace) &&
            candidate.adjustment.amount >> 66 != candidate.adjustment.amount >> 127)
            return "a correction is past any operand";
    }
    return NULL;
}

const char *fuzz_trace(Bytes data, Arena *arena) {
    Bytes records[MOST_RECORDS];
    const char *complaint, *broken = NULL;
    size_t count = channel_decode(data, records, MOST_RECORDS, &complaint);
    Goals goals = goals_start((Random){0});
    CostModel cost = cost_model(&(Program){0}, true, -1);
    Trace before = {0}, trace;
    for (size_t i = 0; i < count && !broken && trace_read(records[i], arena, &trace); i++, before = trace) {
        InputSize size = {(size_t)8 << 2 * i, i};
        goals_observe(&goals, &(TracedInput){{bytes_of("input"), size}, &trace, i % ANSWER_CLASS_COUNT, false});
        goals.is_seeding = false;
        cost_learn(&cost, size.size, trace.steps);
        broken = check_trace(records[i], &trace);
        broken = broken ? broken : check_corrections(&before, &trace);
        if (cost_expected(&cost, (InputSize){SIZE_MAX, 1 << 21}, 1000) <= 0)
            broken = "a trace made an input free, so that a search would never end";
    }
    arena_free(&goals.arena);
    return broken;
}
