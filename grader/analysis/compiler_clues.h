/* Warnings of the compiler that explain a failure better than its symptom does. They never decide a verdict. */
#pragma once

#include "analysis/diagnosis.h"

bool clues_mention_unset_memory(const Build *build);
bool clues_mention_missing_return(const Build *build);
/* A warning that a format takes a value which was never given, on `line` unless that is 0; or NULL. */
const Diagnosis *clues_explain_format(const Build *build, const Source *source, int line, Arena *arena);
/* A warning that the address of a local outlives its function, or NULL. */
const Diagnosis *clues_explain_returned_local(const Build *build, const Source *source, Arena *arena);
/* For a run that followed a bad pointer: a sign of where such a pointer is made, or NULL. */
const Diagnosis *clues_explain_bad_pointer(const Build *build, const Source *source, Arena *arena);
