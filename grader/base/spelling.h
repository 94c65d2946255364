/* Finding a word among choices, and "did you mean" when it is none of them. */
#pragma once

#include "base/error.h"

#include <stddef.h>

/* Of a NULL-terminated list. */
size_t choice_count(const char *const *choices);
/* `count` if it is none of them. */
size_t choice_index(const char *word, const char *const *choices, size_t count);
/* The choice that `word` most likely misspells, or NULL if none is close. */
const char *spelling_nearest(const char *word, const char *const *choices, size_t count);
/* The input error `COMPLAINT "WORD"; did you mean "NEAREST"?`. If no choice is close it ends with `otherwise`, or
 * for NULL with the list of choices. */
bool fail_unknown(Error *error, const char *complaint, const char *word, const char *const *choices, size_t count,
                  const char *otherwise);
