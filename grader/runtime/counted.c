/* The flavor that counts. The compiler calls in here at every basic block, function, load and store. */
#include "runtime/counted.h"

#include <unistd.h>

/* A call is stopped when it has done this much more than the first of its batch, which shows the fixed cost. */
enum { FIRST_CALL_WORK = 100 * 1000 * 1000, FURTHER_WORK = 4 * 1000 * 1000, BULK_STEPS_PER_WORK = 32 };

static struct {
    int64_t work_limit;
    int64_t work_left;
    int64_t bulk_work;
    int64_t bulk_steps;
    int64_t depth;
    int64_t deepest;
    bool is_calibrated;
} tally = {.work_limit = FIRST_CALL_WORK, .work_left = FIRST_CALL_WORK};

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
    write_counts(true);
    grader_answer_send(RECORD_ANSWER);
    _exit(0);
}

void grader_flavor_start(void) {}

void grader_flavor_before_call(void) {
    tally.work_left = tally.work_limit;
    tally.bulk_work = tally.bulk_steps = tally.depth = tally.deepest = 0;
    grader_footprint_clear();
}

void grader_flavor_note_input(const void *start, size_t size) { grader_footprint_exempt(start, size); }

void grader_flavor_after_call(void) {
    write_counts(false);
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

void __sanitizer_cov_trace_pc(void) {
    if (--tally.work_left < 0)
        stop();
}

void grader_counted_enter_function(void) {
    if (++tally.depth > tally.deepest)
        tally.deepest = tally.depth;
}

void grader_counted_leave_function(void) { tally.depth--; }

#define ACCESSES_OF(size)                                                                                              \
    void __asan_load##size##_noabort(const void *start) { grader_footprint_add(USE_READ, start, size); }               \
    void __asan_store##size##_noabort(const void *start) { grader_footprint_add(USE_WRITE, start, size); }

ACCESSES_OF(1)
ACCESSES_OF(2)
ACCESSES_OF(4)
ACCESSES_OF(8)
ACCESSES_OF(16)

void __asan_loadN_noabort(const void *start, size_t size) { grader_footprint_add(USE_READ, start, size); }

void __asan_storeN_noabort(const void *start, size_t size) { grader_footprint_add(USE_WRITE, start, size); }

void __asan_handle_no_return(void) {}
