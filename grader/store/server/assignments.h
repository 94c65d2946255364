/* Assignments, and the people in them. A definition is kept as the JSON of its file, with its seed. */
#pragma once

#include "assignment/arithmetic.h"
#include "store/database.h"

typedef struct {
    int64_t user_id;
    const char *name;
    bool has_joined; /* was invited, has started, or has terms from the owner */
    int64_t started_ms;
    const char *own_terms;     /* JSON that the owner set, which replaces the definition's for this person; or NULL */
    const StudentTerms *terms; /* those in force, or NULL */
} Participant;

typedef struct {
    int64_t id;
    const char *text;      /* the definition as it was saved */
    Assignment definition; /* with the terms of the people that were read */
    bool is_released;
    bool has_invitations;
    int64_t now_ms;   /* the database's clock when it was read */
    Participant user; /* the one for whom it was read */
} StoredAssignment;

/* Zero and NULL match all. */
typedef struct {
    int64_t id;
    const char *name; /* the definition's id */
} AssignmentFilter;

typedef enum { PHASE_UPCOMING, PHASE_READY, PHASE_RUNNING, PHASE_OVER } AssignmentPhase;

/* Newest first. */
bool assignments_read(Database *database, AssignmentFilter filter, int64_t user_id, Arena *arena,
                      StoredAssignment **assignments, size_t *count, Error *error);
/* By name: those who have joined, and, unless anyone was invited, all who have a password. Never the owner.
 * Gives the definition the terms of them all. */
bool participants_read(Database *database, StoredAssignment *assignment, Arena *arena, Participant **participants,
                       size_t *count, Error *error);
AssignmentPhase assignment_phase(const StoredAssignment *assignment, const Participant *participant);

/* Adds it under its id, or with `may_replace` replaces the one that has that id; else `saved` is false. Without a seed
 * it keeps the one that it had, or gets a secret one. Another seed under stored submissions is an input error.
 * `provided` is JSON, {PROBLEM: {NAME: TEXT}}, of the teacher's files; NULL keeps them as they are. */
bool assignment_save(Database *database, const Assignment *definition, const char *provided, bool may_replace,
                     bool *saved, Error *error);
bool assignment_read_provided(Database *database, int64_t id, Arena *arena, const char **provided, Error *error);
/* One that has submissions from others than the owner is an input error. */
bool assignment_remove(Database *database, int64_t id, Error *error);
bool assignment_release(Database *database, int64_t id, bool is_released, Error *error);

bool participant_invite(Database *database, int64_t assignment_id, int64_t user_id, Error *error);
/* Only the first start counts. */
bool participant_start(Database *database, int64_t assignment_id, int64_t user_id, int64_t now_ms, Error *error);
/* `terms` is JSON, as under "students" in a definition. Terms that do not fit the assignment are an input error. */
bool participant_set_terms(Database *database, int64_t assignment_id, int64_t user_id, const char *terms, Error *error);
