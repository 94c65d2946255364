/* The flavor that counts. The compiler calls in here at every basic block, function, load and store. */
#include "runtime/counted.h"

#include <stdlib.h>
#include <unistd.h>

/* A call is stopped when it has done this much more than the first of its batch, which shows the fixed cost. */
enum { FIRST_CALL_WORK = 100 * 1000 * 1000, FURTHER_WORK = 4 * 1000 * 1000, BULK_STEPS_PER_WORK = 32 };
enum { MOST_TRACED_FILL_BYTES = 32 * 1024 };

bool grader_is_tracing;

static struct {
    int64_t work_limit;
    int64_t work_left;
    int64_t bulk_work;
    int64_t bulk_steps;
    int64_t depth;
    int64_t deepest;
    bool is_calibrated;
} tally = {.work_limit = FIRST_CALL_WORK, .work_left = FIRST_CALL_WORK};

static uint32_t saturated(int64_t count) { return count > UINT32_MAX ? UINT32_MAX : (uint32_t)count; }

static void write_trace(bool was_stopped) {
    if (was_stopped)
        grader_answer_clear();
    grader_trace_write((TraceFooter){.steps = saturated(tally.work_limit - tally.work_left),
                                     .library_steps = saturated(tally.bulk_steps),
                                     .was_stopped = was_stopped});
}

static void write_counts(bool was_stopped) {
    Counts counts = {
        .steps = tally.work_limit - tally.work_left - tally.bulk_work + tally.bulk_steps,
        .bytes_read = grader_footprint_peak(USE_READ),
        .bytes_written = grader_footprint_peak(USE_WRITE),
        .call_depth = tally.deepest,
        .was_stopped = was_stopped,
    };
    grader_answer_clear();
    grader_answer_append(&counts, sizeof counts);
}

static _Noreturn void stop(void) {
    (grader_is_tracing ? write_trace : write_counts)(true);
    grader_answer_send(RECORD_ANSWER);
    _exit(0);
}

void grader_flavor_start(void) {
    const char *limit = getenv(TRACE_VARIABLE);
    grader_is_tracing = tally.is_calibrated = limit != NULL;
    if (limit)
        tally.work_limit = tally.work_left = atoll(limit);
}

void grader_flavor_before_call(void) {
    tally.work_left = tally.work_limit;
    tally.bulk_work = tally.bulk_steps = tally.depth = tally.deepest = 0;
    grader_footprint_clear();
}

void grader_flavor_note_input(const void *start, size_t size) {
    (grader_is_tracing ? grader_trace_input : grader_footprint_exempt)(start, size);
}

void grader_flavor_after_call(void) {
    (grader_is_tracing ? write_trace : write_counts)(false);
    if (!tally.is_calibrated)
        tally.work_limit = tally.work_limit - tally.work_left + FURTHER_WORK;
    tally.is_calibrated = true;
}

void grader_count_bulk(size_t steps) {
    /* An absurd size is a failed allocation or a crash, and must not overflow the tally. */
    int64_t counted = steps > UINT32_MAX ? UINT32_MAX : (int64_t)steps;
    tally.bulk_steps += counted;
    tally.bulk_work += counted / BULK_STEPS_PER_WORK;
    tally.work_left -= counted / BULK_STEPS_PER_WORK;
    if (tally.work_left < 0)
        stop();
}

/* A batch clears only the pages of a large table that get used, and the fuzzer budgets by what a call costs there. */
void grader_count_fill(size_t size) {
    grader_count_bulk(grader_is_tracing && size > MOST_TRACED_FILL_BYTES ? MOST_TRACED_FILL_BYTES : size);
}

void __sanitizer_cov_trace_pc(void) {
    if (--tally.work_left < 0)
        stop();
    if (grader_is_tracing)
        grader_trace_block(CALLER);
}

void grader_counted_enter_function(const void *function, const void *caller) {
    (void)function;
    grader_trace_enter((uintptr_t)caller);
    if (++tally.depth > tally.deepest)
        tally.deepest = tally.depth;
}

void grader_counted_leave_function(void) {
    grader_trace_leave();
    tally.depth--;
}

static inline void note_access(uintptr_t address, Use use, const void *start, size_t size) {
    if (!grader_is_tracing)
        grader_footprint_add(use, start, size);
    else if (use == USE_READ && size <= sizeof(int32_t))
        grader_trace_read(address, start, size);
}

#define ACCESSES_OF(size)                                                                                              \
    void __asan_load##size##_noabort(const void *start) { note_access(CALLER, USE_READ, start, size); }                \
    void __asan_store##size##_noabort(const void *start) { note_access(CALLER, USE_WRITE, start, size); }

ACCESSES_OF(1)
ACCESSES_OF(2)
ACCESSES_OF(4)
ACCESSES_OF(8)
ACCESSES_OF(16)

void __asan_loadN_noabort(const void *start, size_t size) { grader_footprint_add(USE_READ, start, size); }

void __asan_storeN_noabort(const void *start, size_t size) { grader_footprint_add(USE_WRITE, start, size); }

void __asan_handle_no_return(void) {}
