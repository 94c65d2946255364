#include "mutation/trace.h"

#include <inttypes.h>
#include <string.h>

/* Unoptimised and instrumented, a program needs more of everything. Its step limit comes long before these. */
enum { EXTRA_KIB = 256 * 1024, EXTRA_MS = 2000, OUTPUT_BYTES = 64 * 1024 * 1024 };

/* A copy of the last `count` items, since a record keeps no alignment; NULL if there are too few. */
static const void *take_last(Bytes *record, size_t count, size_t size, Arena *arena) {
    if (count > TRACE_SITES || record->size < count * size)
        return NULL;
    record->size -= count * size;
    return arena_copy(arena, record->data + record->size, count * size);
}

bool trace_read(Bytes record, Arena *arena, Trace *trace) {
    const TraceFooter *footer = take_last(&record, 1, sizeof *footer, arena);
    if (!footer)
        return false;
    *trace = (Trace){.was_stopped = footer->was_stopped != 0,
                     .steps = footer->steps,
                     .library_steps = footer->library_steps,
                     .block_count = footer->block_count,
                     .comparison_count = footer->comparison_count};
    trace->comparisons = take_last(&record, trace->comparison_count, sizeof(TracedComparison), arena);
    trace->blocks = take_last(&record, trace->block_count, sizeof(TracedBlock), arena);
    if (!trace->comparisons || !trace->blocks)
        return false;
    for (size_t i = 0; i < trace->block_count; i++)
        if (trace->blocks[i].site >= TRACE_SITES)
            return false;
    for (size_t i = 0; i < trace->comparison_count; i++)
        if (trace->comparisons[i].site >= TRACE_SITES)
            return false;
    trace->answer = trace->was_stopped ? (Bytes){0} : record;
    return true;
}

bool trace_inputs(const Program *counted, const Bytes *inputs, size_t count, int64_t step_limit, Limits limits,
                  Arena *arena, TracedBatch *traced, Error *error) {
    Program tracing = *counted;
    tracing.environment = (const char *[]){arena_printf(arena, TRACE_VARIABLE "=%" PRId64, step_limit), NULL};
    limits = (Limits){limits.cpu_ms + EXTRA_MS, limits.wall_ms + EXTRA_MS, limits.memory_kib + EXTRA_KIB, OUTPUT_BYTES};
    Batch batch;
    if (!program_call_many(&tracing, inputs, count, BATCH_RESET, limits, arena, &batch, error))
        return false;
    *traced = (TracedBatch){.traces = ARENA_NEW(arena, Trace, batch.answered), .end = batch.run.end};
    while (traced->count < batch.answered &&
           trace_read(batch.answers[traced->count], arena, &traced->traces[traced->count])) {
        Trace *trace = &traced->traces[traced->count++];
        /* Such a program prints its answer past the driver. */
        if (counted->needs_own_process)
            trace->answer = (Bytes){0};
        if (trace->was_stopped)
            return true;
    }
    traced->has_died = traced->count < count;
    return true;
}
