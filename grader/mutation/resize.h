/* Changing the length of an input's lists while keeping what they are like. */
#pragma once

#include "mutation/mutator.h"

/* Lists of one length that change together: an argument and perhaps its equals, one row, or every row of a matrix. */
typedef struct {
    struct AxisList {
        Value *value;
        size_t parameter;
    } * lists;
    size_t list_count;
    int depth;
    size_t length;
    Range lengths; /* that the bounds and most_scalars allow */
} Axis;

/* False if the parameter is a scalar. */
bool axis_pick(Mutator *mutator, size_t parameter, Axis *axis);
/* Cuts a stretch out, or repeats one or two, and may give the repeats other values. The length is made to fit. */
void axis_resize(Mutator *mutator, const Axis *axis, WideInteger length);
/* The same by cutting the end off, or repeating the last item. */
void axis_resize_end(Mutator *mutator, const Axis *axis, WideInteger length);
/* Puts `times` repeats after the `width` items from `start`, which may rise or fall. The bounds are not minded. */
void axis_repeat(Mutator *mutator, const Axis *axis, size_t start, size_t width, size_t times);
/* Replaces `removed` items of an argument, from `at` on, with those of `inserted`. */
void argument_splice(Mutator *mutator, size_t parameter, size_t at, size_t removed, Value inserted);
/* Gives each item a copy of its own of all that it holds, after some were repeated. */
void argument_separate(Mutator *mutator, size_t parameter);
