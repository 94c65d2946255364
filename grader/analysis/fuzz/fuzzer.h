/* What the two searches share: making valid inputs, and tracing the solution on them. */
#pragma once

#include "analysis/fuzz/cost.h"
#include "analysis/fuzz/fuzz.h"
#include "analysis/fuzz/reference_check.h"
#include "mutation/pattern.h"

enum { THOROUGH_WORK_FACTOR = 50 };

typedef struct {
    const FuzzSubject *subject;
    Arena arena;
    Mutator mutator; /* its donors are a sample of the sweep, and then the tests that are not huge */
    InputSize *donor_sizes;
    const Signature *inferred; /* with the constraints that the validator seems to have */
    CostModel cost;
    ReferenceCheck references;
    Work work_left;      /* every run below is paid from this */
    bool is_out_of_time; /* once set, the search is to end */
} Fuzzer;

typedef struct {
    Bytes input;
    InputSize size;
    const Pattern *pattern; /* if the input is just that, at `pattern_size` */
    size_t pattern_size;
} FuzzInput;

/* Searches with different `name`s draw different numbers. Close it whether this fails or not. */
bool fuzzer_open(const FuzzSubject *subject, const char *name, Fuzzer *fuzzer, Error *error);
void fuzzer_close(Fuzzer *fuzzer);
/* Measures the solution's fixed cost. A traced call may then take `allowance` steps more than that. */
bool fuzzer_calibrate(Fuzzer *fuzzer, int64_t allowance, Error *error);

/* Readies the mutator for a new input, which it will keep in `scratch`. */
void fuzzer_begin_input(Fuzzer *fuzzer, size_t most_scalars, Arena *scratch);
/* False if the mutator's input breaks the bounds. */
bool fuzzer_finish_input(Fuzzer *fuzzer, Arena *arena, FuzzInput *made);
/* The same for a pattern at a size. One pattern always gets the same constraints. */
bool fuzzer_expand(Fuzzer *fuzzer, const Pattern *pattern, size_t size, Arena *arena, FuzzInput *made);
/* For each input NULL, or the validator's rule that it breaks. */
bool fuzzer_validate(Fuzzer *fuzzer, const Bytes *inputs, size_t count, Arena *arena, const char ***faults,
                     Error *error);

typedef struct {
    const Trace *trace; /* NULL if it died, or if the work did not last */
    bool has_died;
} TracedCall;

/* Traces them in order, until they have taken `most_work`. The caller pays for the calls, and this for processes. */
bool fuzzer_trace(Fuzzer *fuzzer, const FuzzInput *inputs, size_t count, int64_t step_limit, Work most_work,
                  Arena *arena, TracedCall **calls, Error *error);
/* Notes a run that was cut short by a clock, which ends the search. */
void fuzzer_note_end(Fuzzer *fuzzer, RunEnd end);
/* Gives `succeeded` back, except that a fault in the problem's own programs only cuts a search short. */
bool fuzzer_conclude(const Fuzzer *fuzzer, bool succeeded, Shortfall *shortfall, const Error *error);
