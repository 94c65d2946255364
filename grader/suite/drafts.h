/* Inputs that follow from a problem's types and bounds alone. They obey the bounds; the validator has not
 * seen them yet. The same seed gives the same inputs.
 *
 * They mix shapes (equal, sorted, alternating, mirrored, few-valued and others) with ranges of values (tiny, any, at
 * the bounds, near powers of two). A scalar beside a list is often one of its items, a sum of items or a position.
 * Trees are random, balanced, chains and zigzags, and often search trees with one fault. Calls fill, empty and read in
 * several mixes. */
#pragma once

#include "problem/problem.h"

/* Takes one input. `group` is a group's name, "sweep" or "growth"; `shape` says in a few words what it is.
 * Nothing that it is given outlives the call. */
typedef bool (*DraftSink)(void *context, const char *group, const char *shape, const Value *arguments, Error *error);

/* Tests for every weighted group, and "growth" families: each shape at doubling sizes, smallest first. */
bool drafts_for_tests(const Problem *problem, uint64_t seed, DraftSink sink, void *context, Error *error);
/* Every input up to a small size over the telling values, smallest first, then random ones: thousands in all. */
bool drafts_for_sweep(const Problem *problem, uint64_t seed, DraftSink sink, void *context, Error *error);
