/* A range of integers, with both ends included. */
#pragma once

#include <stdint.h>

typedef struct {
    int64_t min;
    int64_t max;
} Range;
