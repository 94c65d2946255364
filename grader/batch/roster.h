/* The list of who is in a class, from a CSV. docs/grading.md says which columns count. */
#pragma once

#include "report/cohort.h"

typedef struct {
    const char *label; /* what to call the student if no work is found */
    const char *name;  /* or NULL */
    const char *id;    /* or NULL */
    const char **keys; /* all that the student's folder or file may be called */
    const char **folded_keys;
    size_t key_count;
} RosterMember;

typedef struct {
    Platform platform; /* whose export it is */
    RosterMember *members;
    size_t count;
} Roster;

/* A roster that cannot be read, or lists nobody, is an input error. */
bool roster_load(const char *path, Arena *arena, Roster *roster, Error *error);
/* Gives students their ids and roster names, adds those who handed in nothing, and lists the missing work.
 * A student who fits no row, or several, is kept without a roster name. The cohort is sorted before and after. */
void roster_apply(const Roster *roster, Cohort *cohort, Arena *arena);
