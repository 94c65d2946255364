/* One text file a student, with that student's reports and nothing about anyone else. */
#pragma once

#include "report/cohort.h"

/* Writes FOLDER/STUDENT.txt for each student of a sorted cohort. The folder must exist. */
bool feedback_write(const Cohort *cohort, const char *folder, Error *error);
