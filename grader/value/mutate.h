/* Changing arguments, as drawing, shrinking and fuzzing do. After any change: arguments_repair, then arguments_check.
 */
#pragma once

#include "base/random.h"
#include "value/value.h"

/* A scalar inside a value. Assign to its `integer` or `real` alone, since a tree's node has a level too. */
typedef struct {
    Value *value;
    const Parameter *bounds;
} Leaf;

/* Calls `visit` on every scalar in order; in calls, on those of their arguments. */
void value_visit(const Parameter *parameter, Value *value, void (*visit)(void *context, Leaf leaf), void *context);
Leaf *arguments_leaves(const Signature *signature, Value *arguments, Arena *arena, size_t *count);
/* The bounds of the integers of argument `index`, given the length that they index, if any. */
Range argument_bounds(const Signature *signature, const Value *arguments, size_t index);

/* Makes one change to the structure of a list, a tree or calls. False for the other kinds. */
bool value_mutate(const Parameter *parameter, Value *value, Random *random, Arena *arena);

/* Whether a change within the bounds can need a repair. */
bool signature_has_constraints(const Signature *signature);
/* Restores the declared order, distinctness, first items and indices by changing as little as is simple, drops the
 * calls that come too early, and settles trees. It never adds an item, and may fail to make the arguments valid. */
void arguments_repair(const Signature *signature, Value *arguments);
