/* Which system calls a confined process may make. The tables are in policy.c. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { PROFILE_PLAIN, PROFILE_SANITIZED, PROFILE_TOOL, PROFILE_COUNT } Profile;

typedef enum {
    ANSWER_ALLOW,
    ANSWER_FAIL, /* with the rule's errno; 0 reports success and does nothing */
    ANSWER_STOP, /* the program ends, and the report names the call */
    /* These depend on more than a filter can see, so the launcher decides: see launcher/supervisor.c. */
    ANSWER_REFUSE_FILE,   /* fails, and the attempt is reported */
    ANSWER_IF_VISIBLE,    /* allowed for a path inside the view; all others seem not to exist */
    ANSWER_IF_DESCRIPTOR, /* allowed for the empty path, which means the descriptor itself */
    ANSWER_IF_SELF,       /* a signal: allowed to the program itself, else it stops */
    ANSWER_NOTE_SIZE,     /* allowed, but the launcher notes if it is too large to be granted */
} Answer;

typedef enum { TEST_NONE, TEST_BITS, TEST_NOT, TEST_BELOW, TEST_FROM } Test;

typedef struct {
    Test test;
    unsigned argument;
    uint64_t value;
    uint64_t mask; /* for TEST_BITS */
} Condition;

typedef struct {
    int call; /* negative if this architecture lacks it */
    Answer answer;
    int detail; /* the errno of ANSWER_FAIL, or which argument holds the path, signal or size */
    Condition conditions[2];
    const char *purpose; /* for ANSWER_STOP */
} Rule;

/* The rules of `profile` in turn, then NULL. Rules for one call that answer differently never overlap. */
const Rule *policy_rule(Profile profile, size_t index);
/* The rule for calls that no other matches. */
const Rule *policy_default(Profile profile);
const Rule *policy_find(Profile profile, int call, const uint64_t arguments[6]);
