/* One test's input and answer. */
#pragma once

#include "problem/problem.h"

/* Wire bytes for a typed problem, text for a plain one. */
typedef struct {
    Bytes input;
    Bytes expected;
} TestData;

bool test_data_read_file(const TestFile *file, Arena *arena, TestData *data, Error *error);
