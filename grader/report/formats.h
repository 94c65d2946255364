/* The formats that --format and --report name, one file each. docs/formats.md describes them. */
#pragma once

#include "base/json.h"
#include "report/cohort.h"

void cohort_to_text(const Cohort *cohort, Buffer *out);
void cohort_to_coloured_text(const Cohort *cohort, Buffer *out);
/* The part of the text that lists unplaced files: those of one student, or all of them for NULL. */
void unplaced_to_text(const Cohort *cohort, const char *student, Buffer *out);

void cohort_to_json(const Cohort *cohort, Buffer *out);
/* Reads what cohort_to_json wrote, for a class or a single judging. Anything else is an input error. */
bool cohort_from_json(const cJSON *json, Arena *arena, Cohort *cohort, Error *error);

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
