/* Warnings of the compiler that explain a failure better than its symptom does. They never decide a verdict. */
#pragma once

#include "analysis/diagnosis.h"

bool clues_mention_unset_memory(const Build *build);
/* For a wrong answer that nothing else explains: a warning that a value is used which was never given, or NULL. */
const Diagnosis *clues_explain_wrong_answer(const Build *build, const Source *source, Arena *arena);
/* For a run that followed a bad pointer: a warning on where such a pointer is made, or NULL. */
const Diagnosis *clues_explain_bad_pointer(const Build *build, const Source *source, Arena *arena);
