/* Splitting a class over machines, and putting the parts together again. */
#pragma once

#include "batch/intake.h"

enum { MAX_SHARDS = 100000 };

/* Keeps the students whose turn falls on shard `index` of `count`, with all their work, and marks the cohort so that
 * shard_merge can tell whether the parts belong together. `options` is a digest of how they will be judged. */
void shard_select(Intake *intake, int index, int count, uint64_t seed, Digest options, Arena *arena);

typedef struct {
    const char *name; /* for messages */
    Cohort cohort;
} ClassPart;

/* The parts are all the shards of one class, or else whole reports that have no work in common. A missing or repeated
 * shard, and parts that were judged differently, are input errors. `merged` is sorted. */
bool shard_merge(const ClassPart *parts, size_t count, Arena *arena, Cohort *merged, Error *error);
/* Whether the parts were graded under assignments that differ. */
bool parts_differ_in_assignment(const ClassPart *parts, size_t count);
/* Replaces in `merged` each student's work on each problem that `newer` has a report of. Where only the old report
 * knows when the work came in, that is kept. Another seed is an input error. */
bool shard_regrade(ClassPart *merged, const ClassPart *newer, Arena *arena, Error *error);
