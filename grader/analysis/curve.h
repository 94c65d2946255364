/* Tells the growth class of a count from its values at doubling sizes. */
#pragma once

#include <stddef.h>

typedef enum {
    CURVE_UNKNOWN = -1,
    CURVE_CONSTANT,
    CURVE_LOGARITHMIC,
    CURVE_LINEAR,
    CURVE_LINEARITHMIC,
    CURVE_TIMES_ROOT, /* n sqrt n */
    CURVE_QUADRATIC,
    CURVE_CUBIC,
    CURVE_STEEPER, /* polynomial still, but the reports have no name for it */
    CURVE_EXPONENTIAL,
} Curve;

typedef struct {
    double size;
    double count;
} Sample;

/* The sizes rise. A count that moves by no more than `jitter` is constant. A fixed cost changes nothing. */
Curve curve_of(const Sample *samples, size_t count, double jitter);
