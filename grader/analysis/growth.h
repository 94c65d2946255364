/* Measures how a solution's steps and memory grow, using a FLAVOR_COUNTED program. Counts, unlike times, are
 * the same on every run. It is advice and never a verdict. */
#pragma once

#include "suite/suite.h"

typedef struct {
    int64_t size;
    int64_t steps;
    int64_t bytes;
} GrowthPoint;

typedef struct {
    /* "O(1)", "O(log n)", "O(n)", "O(n log n)", "O(n sqrt n)", "O(n^2)", "O(n^3)", "exponential" or "unknown". */
    const char *time;
    const char *space;
    bool is_lower_bound; /* for the caller to set: nobody supplied a worst case */
    bool is_final;       /* no other input could show more: it is exponential, or never ends */
    const char *shape;   /* the family on which time grew fastest */
    GrowthPoint *points; /* of that family */
    size_t point_count;
} Growth;

/* `families` comes from suite_read_growth, with its inputs in the program's style. */
bool growth_measure(const Program *counted, const InputSet *families, Limits limits, Arena *arena, Growth *growth,
                    Error *error);
/* Measures one more family, and takes its time if that grows faster. */
bool growth_add(const Program *counted, const InputSet *family, Limits limits, Arena *arena, Growth *growth,
                Error *error);
/* About the power of n that a class stands for; negative for "unknown" and anything else. */
double growth_power(const char *growth_class);
/* Orders the classes from 0 for "O(1)" upward; -1 for "unknown" and anything else. */
int growth_rank(const char *growth_class);
