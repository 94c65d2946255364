/* What the parts of the counted flavor share. */
#pragma once

#include "runtime/driver.h"
#include "runtime/trace.h"

#define CALLER ((uintptr_t)__builtin_return_address(0))

/* Set for the fuzzer, which wants answers and traces, and no footprint. */
extern bool grader_is_tracing;

/* counted.c: work that the C library did for the submission, a step for each byte or item. */
void grader_count_bulk(size_t steps);
/* The same for clearing memory. */
void grader_count_fill(size_t size);

/* counted_trace.c. Writing appends the trace to the answer, and starts the next. */
void grader_trace_block(uintptr_t address);
/* A comparison in a helper is another for each place that calls the helper. */
void grader_trace_enter(uintptr_t caller);
void grader_trace_leave(void);
void grader_trace_input(const void *start, size_t size);
/* Of 1, 2 or 4 bytes, which may hold a number that is about to outgrow them. */
void grader_trace_read(uintptr_t address, const void *start, size_t size);
void grader_trace_write(TraceFooter footer);

/* footprint.c: which bytes are in use. They are told apart one by one, since by pages the corner of a large static
 * table would seem to grow with its rows alone. Reads and writes are counted apart, since a program that first
 * clears all of such a table writes the same bytes whatever its input. */
typedef enum { USE_READ, USE_WRITE, USE_COUNT } Use;

void grader_footprint_clear(void);
void grader_footprint_add(Use use, const void *start, size_t size);
/* These bytes hold the input, and no longer count. */
void grader_footprint_exempt(const void *start, size_t size);
void grader_footprint_release(const void *start, size_t size);
int64_t grader_footprint_peak(Use use);
