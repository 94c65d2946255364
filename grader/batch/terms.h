/* Finding the students whom an assignment names. */
#pragma once

#include "report/cohort.h"

/* Sets the `terms_name` of each student of a sorted cohort whom its assignment names: by their folder, their id, or
 * anything that the roster calls them. A name that fits several students, and two names for one, are input errors.
 * Names that fit nobody go to `strangers`. */
bool terms_match(Cohort *cohort, Arena *arena, Texts *strangers, Error *error);
/* The input error for one of those, where the class is known whole. */
bool terms_fail_stranger(const Cohort *cohort, const char *name, Error *error);
