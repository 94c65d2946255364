/* The judged files, laid out for tools that look for similar code. */
#pragma once

#include "report/cohort.h"

/* Copies the files of each attempt that counts to FOLDER/PROBLEM/STUDENT/FILE. They must still be on disk. */
bool export_sources(const Cohort *cohort, const char *folder, Error *error);
