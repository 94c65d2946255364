/* What the grader and the driver agree on for a schema (analysis/edits/schema.h), whose candidates share a process.
 *
 * Standard input is a series of runs, each a CandidateHeader and an input. Each run gives one record: its answer,
 * then a byte for each of `reported_sites` that says whether it was reached, then a CandidateTrailer. */
#pragma once

#include <stdint.h>

#define MODE_CANDIDATES "candidates"
/* int CHOOSE_VARIANT(int site, int steps) gives the variant to run there, or 0 for the original. */
#define CHOOSE_VARIANT "__grader_choose_variant"

enum { MOST_SCHEMA_SITES = 8192, CANDIDATE_MARK = 0x444e4143 };

typedef struct {
    uint32_t mark; /* shows that the run before took all of its input */
    uint32_t input_size;
    uint32_t reported_sites;
    uint32_t most_steps;
    struct {
        uint32_t site, variant;
    } choices[2];
} CandidateHeader;

typedef enum { CANDIDATE_FINISHED, CANDIDATE_CRASHED, CANDIDATE_OUT_OF_STEPS } CandidateEnd;

typedef struct {
    uint32_t end;
    uint32_t steps;
} CandidateTrailer;

/* In the driver: does the runs, and gives the exit status. */
int grader_run_candidates(char **arguments);
