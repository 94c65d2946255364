/* Problems whose tests are files: a plain folder, and what Kattis packages share with it. */
#pragma once

#include "problem/problem.h"

enum { GROUP_OF_SAMPLES, GROUP_OF_TESTS };
#define LONGEST_TIME_LIMIT_S 3600.0

/* Whether it holds NAME.in with NAME.ans or NAME.out, directly or under sample/ or secret/. */
bool is_plain_folder(const char *folder);
/* Fills all of a zeroed `problem` but its id, which must be set. `flags` are the validator's, or NULL. */
bool plain_problem_load(const char *folder, const char *flags, Arena *arena, Problem *problem, Error *error);

typedef struct PlainLoader {
    const char *folder;
    /* Optional: applies the settings of a subfolder, or of a test (its path without the ending), to the rules
     * that it inherits. Both are named from the problem's folder. */
    bool (*adjust_rules)(struct PlainLoader *loader, const char *name, bool is_test, TokenRules *rules);
    const void *context;
    size_t entries_seen;
    Problem *problem;
    Arena *arena;
    Error *error;
} PlainLoader;

/* Sets the defaults, and the time limit that .timelimit or domjudge-problem.ini states. */
bool plain_start(PlainLoader *loader, const char *samples_group, const char *tests_group);
/* Adds the tests in and below `subfolder`, in bytewise order, each named by its path there. */
bool plain_add_tests(PlainLoader *loader, const char *subfolder, size_t group, TokenRules rules);
/* Adds to the problem's warnings. */
void plain_warn(const PlainLoader *loader, const char *warning);
/* All that a verdict on a plain problem depends on, but for what its tests' files hold. */
void plain_hash_settings(Hasher *hasher, const Problem *problem);
/* Applies the user's `flags` to every test, and sets the digest. */
bool plain_finish(PlainLoader *loader, const char *flags);
