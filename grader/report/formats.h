/* The formats that --format and --report name, one file each. docs/formats.md describes them. */
#pragma once

#include "base/json.h"
#include "report/cohort.h"

void cohort_to_text(const Cohort *cohort, Buffer *out);
void cohort_to_coloured_text(const Cohort *cohort, Buffer *out);
/* For a page that the student sees: without the seed, unless it is the public one. */
void cohort_to_student_text(const Cohort *cohort, Buffer *out);
/* The part of the text that lists files that were not judged. */
void unplaced_to_text(const Unplaced *files, size_t count, Buffer *out);
/* Nothing, if the entry has no fix. */
void entry_fix_to_text(const CohortEntry *entry, Buffer *out);

void cohort_to_json(const Cohort *cohort, Buffer *out);
/* Reads what cohort_to_json wrote, for a class or a single judging. Anything else is an input error. */
bool cohort_from_json(const cJSON *json, Arena *arena, Cohort *cohort, Error *error);
/* The "fix" of a report's JSON, as an entry holds it; or NULL. */
const char *report_fix_json(const cJSON *report, Arena *arena);

void cohort_to_junit(const Cohort *cohort, Buffer *out);
void cohort_to_gradescope(const Cohort *cohort, Buffer *out);
/* The identity fields come from the environment that Classroom 50's runner sets. */
void cohort_to_classroom(const Cohort *cohort, Buffer *out);
/* Annotations for GitHub Actions, then the text for its log. */
void cohort_to_github(const Cohort *cohort, Buffer *out);
/* Appends the Markdown to the file in $GITHUB_STEP_SUMMARY, cut to what GitHub accepts. Without one, does nothing. */
bool cohort_append_github_summary(const Cohort *cohort, Error *error);
void cohort_to_markdown(const Cohort *cohort, Buffer *out);
void cohort_to_csv(const Cohort *cohort, Buffer *out);
void cohort_to_html(const Cohort *cohort, Buffer *out);
/* A CSV with one row a student, under the headings that the class's platform imports. */
void cohort_to_gradebook(const Cohort *cohort, Buffer *out);
/* The same, after a byte order mark if it is not all ASCII. An assignment's gradebook is always written so. */
void cohort_to_gradebook_with_bom(const Cohort *cohort, Buffer *out);
