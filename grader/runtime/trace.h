/* What a counted program tells the fuzzer about each call, in place of its Counts, when TRACE_VARIABLE is set.
 * A record is then the answer, the TracedBlocks, the TracedComparisons and a TraceFooter. */
#pragma once

#include <stdint.h>

/* Its value is the number of steps after which a call is stopped, and its batch with it. */
#define TRACE_VARIABLE "GRADER_TRACE"

/* A site is a place in the code. In a very long program several places share one. */
enum { TRACE_SITES = 1 << 14 };

typedef enum { OUTCOME_LESS, OUTCOME_EQUAL, OUTCOME_GREATER, OUTCOME_COUNT } Outcome;

typedef struct {
    uint32_t site;
    uint32_t count;
} TracedBlock;

typedef struct {
    int64_t left; /* the operands, when they were closest */
    int64_t right;
    uint32_t successors; /* a bit for each block that came next, by a hash of its site */
    uint16_t site;
    uint8_t outcomes;    /* a bit for each Outcome */
    uint8_t is_constant; /* `left` is */
} TracedComparison;

typedef struct {
    uint32_t steps;
    uint32_t library_steps; /* a byte or an item each */
    uint16_t block_count;
    uint16_t comparison_count;
    uint32_t was_stopped; /* then there is no answer */
} TraceFooter;
