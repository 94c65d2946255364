/* Running a FLAVOR_COUNTED program for its traces (runtime/trace.h). A trace is the program's to forge: it may steer
 * a search, and must never decide anything. */
#pragma once

#include "runtime/trace.h"
#include "toolchain/call.h"

typedef struct {
    Bytes answer; /* `data` is NULL if the trace holds none */
    bool was_stopped;
    int64_t steps;
    int64_t library_steps;
    const TracedBlock *blocks; /* every site in these two is below TRACE_SITES */
    size_t block_count;
    const TracedComparison *comparisons;
    size_t comparison_count;
} Trace;

/* False for bytes that the runtime would not have written. The answer points into `record`. */
bool trace_read(Bytes record, Arena *arena, Trace *trace);

typedef struct {
    Trace *traces;
    size_t count;  /* of the first inputs; a call that is stopped is the last */
    bool has_died; /* on the input after those */
    RunEnd end;
} TracedBatch;

/* Calls the program on at least one input, in one process. Each call is stopped after `step_limit` steps. */
bool trace_inputs(const Program *counted, const Bytes *inputs, size_t count, int64_t step_limit, Limits limits,
                  Arena *arena, TracedBatch *traced, Error *error);
