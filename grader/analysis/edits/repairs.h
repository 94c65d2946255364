/* Edits that might each mend a mistake. They are made from the file's own names, constants and statements, and from
 * the wording of the expected output; none brings in a number from a test. Some do not compile. */
#pragma once

#include "analysis/edits/edit.h"
#include "analysis/edits/outline.h"

#include <stdint.h>

#define NO_SITE SIZE_MAX

/* How much an edit changes, and how seldom it is the one needed. */
enum { COST_TINY = 1, COST_SMALL, COST_MEDIUM, COST_LARGE, COST_UNLIKELY };

typedef struct {
    Edit edit;
    const Edit *companion; /* a second place that must change with it, or NULL */
    int cost;
    size_t site;         /* NO_SITE if it needs a build of its own */
    const char *variant; /* what stands at the site with the edit made */
    const char *moved;   /* the statement that it removes, or copies from elsewhere; or NULL */
} Repair;

/* A test as text. */
typedef struct {
    Bytes input;
    Bytes expected;
} OutputSample;

typedef struct {
    const Source *source;
    const SourceOutline *outline;
    const bool *is_wanted; /* by site */
    const OutputSample *samples;
    size_t sample_count;
    bool has_overflow;  /* as far as is known */
    bool has_reference; /* without one, a few tests are all that a far-fetched edit must pass */
} RepairRequest;

typedef struct {
    Repair *items;
    size_t count;
} Repairs;

/* No two are alike, and their number is bounded. */
Repairs repairs_find(const RepairRequest *request, Arena *arena);
/* Whole statements that the file may lack, put together from its names: at an empty statement, and wherever one would
 * set what nothing sets. Their costs go on from COST_UNLIKELY. */
Repairs repairs_compose(const RepairRequest *request, Arena *arena);
/* For a file that does not compile: punctuation to add or drop around the compiler's first error. */
Repairs repairs_of_syntax(const Source *source, int line, Arena *arena);
