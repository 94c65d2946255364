/* One source that holds many repairs behind a switch, known as a mutant schema. At each site it asks the runtime
 * (runtime/candidates.c) which variant to run, which also counts its steps and notes the sites that it reaches. */
#pragma once

#include "analysis/edits/repairs.h"

/* The variant for repairs[i] is number i + 1. The compiler sees it from line
 * SCHEMA_FIRST_LINE + LINES_PER_VARIANT * i on. */
enum { SCHEMA_FIRST_LINE = 2000000, LINES_PER_VARIANT = 32 };

/* Holds the repairs for which `is_included` is set; each has a site. */
Source schema_write(const Source *source, const SourceOutline *outline, Repairs repairs, const bool *is_included,
                    Arena *arena);
