/* One text a student, with that student's reports and grade, no seed, and nothing about anyone else. */
#pragma once

#include "report/cohort.h"

/* Writes FOLDER/STUDENT.txt for each student of a sorted cohort. The folder must exist. */
bool feedback_write(const Cohort *cohort, const char *folder, Error *error);
/* The same as a zip, under the names by which the class's platform gives each file to its student. Those for whom
 * it has no such name are counted in `left_out`. */
bool feedback_write_zip(const Cohort *cohort, const char *path, size_t *left_out, Error *error);
