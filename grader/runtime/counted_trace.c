/* The blocks that a call ran, and how close the operands of each comparison came. */
#include "runtime/counted.h"
#include "runtime/trace.h"

#include <math.h>

enum { SHORTEST_CALL_BYTES = 4, NO_SUCCESSOR = UINT16_MAX, MOST_CASES = 32, CASE_STRIDE = 4099, CALLER_STRIDE = 61 };

typedef struct {
    TracedComparison traced;
    uint64_t excess;     /* the operands' distance less one, so that equal ones count as farthest */
    int64_t equal_value; /* of both, when they last were */
    uint32_t equal_place;
} Comparison;

static struct {
    uint32_t counts[TRACE_SITES];
    Comparison comparisons[TRACE_SITES];
    uint16_t block_sites[TRACE_SITES]; /* those in use, so that the rest cost nothing */
    uint16_t comparison_sites[TRACE_SITES];
    size_t block_count;
    size_t comparison_count;
    TracedComparison *latest;        /* it waits for the block that follows */
    uint16_t callers[UINT8_MAX + 1]; /* a stack, which deep recursion wraps around */
    uint8_t depth;
    uintptr_t input; /* its largest block, whose values are no news */
    size_t input_size;
    uint32_t place;
} trace;

static uint16_t site_of(uintptr_t address) { return address / SHORTEST_CALL_BYTES % TRACE_SITES; }

void grader_trace_block(uintptr_t address) {
    uint16_t site = site_of(address);
    if (trace.counts[site]++ == 0)
        trace.block_sites[trace.block_count++] = site;
    if (trace.latest && trace.latest->successor != site) {
        trace.latest->has_branched |= trace.latest->successor != NO_SUCCESSOR;
        trace.latest->successor = trace.latest->has_branched ? trace.latest->successor : site;
    }
    trace.latest = NULL;
}

void grader_trace_enter(uintptr_t caller) { trace.callers[++trace.depth] = site_of(caller); }

void grader_trace_leave(void) { trace.depth--; }

static inline TracedComparison *note(uintptr_t address, int64_t left, int64_t right, ComparisonKind kind) {
    uint16_t site = (uint16_t)((site_of(address) + CALLER_STRIDE * trace.callers[trace.depth]) % TRACE_SITES);
    Comparison *comparison = &trace.comparisons[site];
    uint64_t excess = (left < right ? (uint64_t)right - (uint64_t)left : (uint64_t)left - (uint64_t)right) - 1;
    if (comparison->traced.outcomes == 0) {
        trace.comparison_sites[trace.comparison_count++] = site;
        *comparison = (Comparison){{left, right, trace.place, kind, site, .successor = NO_SUCCESSOR}, .excess = excess};
    } else if (excess < comparison->excess) {
        comparison->excess = excess;
        comparison->traced.left = left;
        comparison->traced.right = right;
        comparison->traced.place = trace.place;
    }
    if (left == right) {
        comparison->equal_value = left;
        comparison->equal_place = trace.place;
    }
    comparison->traced.outcomes |= (uint16_t)(1 << (OUTCOME_EQUAL + (left > right) - (left < right)));
    return &comparison->traced;
}

static inline void compare(uintptr_t address, int64_t left, int64_t right, ComparisonKind kind) {
    if (grader_is_tracing)
        trace.latest = note(address, left, right, kind);
}

void grader_trace_input(const void *start, size_t size) {
    if (size > trace.input_size) {
        trace.input = (uintptr_t)start;
        trace.input_size = size;
    }
}

void grader_trace_read(uintptr_t address, const void *start, size_t size) {
    uintptr_t offset = (uintptr_t)start - trace.input;
    if (offset < trace.input_size) {
        trace.place = (uint32_t)(offset >> size / 2) + 1;
        return;
    }
    int64_t value = size == 1 ? *(const int8_t *)start : size == 2 ? *(const int16_t *)start : *(const int32_t *)start;
    int64_t magnitude = value < 0 ? -value : value;
    /* A flag or an index is too far from the limit to be of interest. */
    if (magnitude >> (4 * size - 2) > 0)
        note(address, INT64_C(1) << (8 * size - 1), magnitude, COMPARED_LIMIT);
}

/* The compiler does not say whether operands have a sign; most do. */
#define COMPARISONS_OF(bytes, type)                                                                                    \
    void __sanitizer_cov_trace_cmp##bytes(u##type left, u##type right) {                                               \
        compare(CALLER, (type)left, (type)right, COMPARED_VARIABLES);                                                  \
    }                                                                                                                  \
    void __sanitizer_cov_trace_const_cmp##bytes(u##type left, u##type right) {                                         \
        compare(CALLER, (type)left, (type)right, COMPARED_CONSTANT);                                                   \
    }

COMPARISONS_OF(1, int8_t)
COMPARISONS_OF(2, int16_t)
COMPARISONS_OF(4, int32_t)
COMPARISONS_OF(8, int64_t)

static int64_t whole_part(double real) { return isless(real, 0x1p62) && isgreater(real, -0x1p62) ? (int64_t)real : 0; }

void __sanitizer_cov_trace_cmpd(double left, double right) {
    compare(CALLER, whole_part(left), whole_part(right), COMPARED_VARIABLES);
}

void __sanitizer_cov_trace_cmpf(float left, float right) {
    compare(CALLER, whole_part(left), whole_part(right), COMPARED_VARIABLES);
}

/* `cases` holds their number, their width, and then their values. Each is a comparison of its own. */
void __sanitizer_cov_trace_switch(uint64_t value, const uint64_t *cases) {
    for (uint64_t i = 0; i < cases[0] && i < MOST_CASES; i++)
        compare(CALLER + i * CASE_STRIDE * SHORTEST_CALL_BYTES, (int64_t)cases[2 + i], (int64_t)value,
                COMPARED_CONSTANT);
    trace.latest = NULL;
}

void grader_trace_write(TraceFooter footer) {
    for (; footer.block_count < trace.block_count; footer.block_count++) {
        uint16_t site = trace.block_sites[footer.block_count];
        grader_answer_append(&(TracedBlock){site, trace.counts[site]}, sizeof(TracedBlock));
        trace.counts[site] = 0;
    }
    for (; footer.comparison_count < trace.comparison_count; footer.comparison_count++) {
        Comparison *comparison = &trace.comparisons[trace.comparison_sites[footer.comparison_count]];
        TracedComparison *traced = &comparison->traced;
        if (comparison->excess == 0 && traced->outcomes >> OUTCOME_EQUAL & 1) {
            traced->left = traced->right = comparison->equal_value;
            traced->place = comparison->equal_place;
        }
        grader_answer_append(traced, sizeof *traced);
        traced->outcomes = 0;
    }
    grader_answer_append(&footer, sizeof footer);
    trace.block_count = trace.comparison_count = trace.input_size = trace.place = 0;
    trace.latest = NULL;
}
