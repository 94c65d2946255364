/* The list of who is in a class, from a CSV. docs/grading.md says which columns count. */
#pragma once

#include "batch/worksheet.h"
#include "report/cohort.h"

typedef struct {
    const char *label; /* what to call the student if no work is found */
    const char *name;  /* or NULL */
    const char *id;    /* or NULL */
    Texts keys;        /* all that the student's folder or file may be called */
    WorksheetRow worksheet;
} RosterMember;

typedef struct {
    Platform platform; /* whose export it is */
    double max_grade;  /* of a Moodle worksheet, or 0 */
    RosterMember *members;
    size_t count;
} Roster;

/* A roster that cannot be read, or lists nobody, is an input error. */
bool roster_load(const char *path, Arena *arena, Roster *roster, Error *error);
bool roster_parse(Bytes raw, Arena *arena, Roster *roster, Error *error);

/* Gives students their ids and roster names, and their work a worksheet's lateness. Adds those who handed in nothing.
 * A student who fits no row, or several, is kept without a roster name. The cohort is sorted before and after. */
void roster_apply(const Roster *roster, Cohort *cohort, Arena *arena);
