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

typedef enum {
    COMPARED_VARIABLES,
    COMPARED_CONSTANT, /* `left` is one */
    COMPARED_LIMIT,    /* the source has no comparison here: it reads `right` from a type that wraps at `left` */
} ComparisonKind;

typedef struct {
    /* The operands when they were closest. If they were equal but never 1 apart, as with a marker value, then when
     * they were closest and not equal. */
    int64_t left;
    int64_t right;
    uint32_t place; /* the item of the longest argument that had last been read by then, from 1; 0 if unknown */
    uint32_t kind;  /* a ComparisonKind */
    uint16_t site;
    uint16_t successor;    /* the site of the block that came next, the first time */
    uint16_t has_branched; /* another did later */
    uint16_t outcomes;     /* a bit for each Outcome */
} TracedComparison;

typedef struct {
    uint32_t steps;
    uint32_t library_steps; /* a byte or an item each */
    uint16_t block_count;
    uint16_t comparison_count;
    uint32_t was_stopped; /* then there is no answer */
} TraceFooter;
