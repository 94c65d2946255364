/* What the files that search for a fix share.
 *
 *   fix.c         the order of the search, and the judging of what survives
 *   ranking.c     which repairs are tried, and in what order
 *   candidates.c  screening candidates on a few tests
 *   builds.c      building and running schemata
 *   inputs.c      the tests that are used for screening */
#pragma once

#include "analysis/edits/repairs.h"
#include "judge/solution.h"
#include "runtime/candidates.h"

enum { MOST_SCREEN_TESTS = 32, PASSING_SCORE = 1000 };

typedef uint32_t TestMask;

typedef struct {
    TestData data;
    Bytes input; /* as the program reads it */
    const TokenRules *rules;
    bool needs_sanitizers; /* the judge found a fault on it that the answer does not show */
} ScreenTest;

typedef struct {
    const Suite *suite;
    JudgeOptions options;
    Solution solution; /* of the original */
    const Build *build;
    Arena *arena;
    ScreenTest tests[MOST_SCREEN_TESTS];
    size_t test_count;
    int64_t work_left;     /* in steps of a program; builds and processes are charged their rough equivalent */
    int64_t work_reserved; /* for the stages to come: runs stop here */
    int judgings_left;
    Source mended; /* its text is NULL until a fix is found */
} FixSearch;

/* inputs.c */

/* The input that the report blames, and a few of the suite's small tests. */
bool inputs_choose(FixSearch *search, const Report *report, Error *error);
/* Gives the index of the input that the report blames, or MOST_SCREEN_TESTS if it is of no use for screening. */
bool inputs_add_blamed(FixSearch *search, const Report *report, size_t *index, Error *error);
OutputSample *inputs_as_text(const FixSearch *search, size_t *count);

/* builds.c */

typedef struct {
    CandidateEnd end;
    uint32_t steps;
    int score; /* PASSING_SCORE, or less the further the answer is from right */
    uint64_t answer_hash;
    const char *reached; /* by site, if asked for */
} CandidateRun;

/* Leaves out of `is_included` the repairs that do not compile. The program's fd is -1 if there is none. */
bool schema_build(FixSearch *search, const Source *source, const SourceOutline *outline, Repairs repairs,
                  bool *is_included, Flavor flavor, Program *program, Error *error);
/* Runs that the work does not last for count as crashed. */
bool schema_run(FixSearch *search, const Program *program, const ScreenTest *test, const CandidateHeader *headers,
                size_t count, Arena *arena, CandidateRun **runs, Error *error);

/* candidates.c */

/* A source that is being edited: the original, or that with one edit made. */
typedef struct {
    Source source;
    SourceOutline outline;
    Repairs repairs; /* the likeliest first */
    Program program; /* the latest schema */
    CandidateRun unedited[MOST_SCREEN_TESTS];
    size_t tests_run;
    TestMask failing;
} EditRound;

typedef struct {
    uint32_t variants[2]; /* indexes of repairs, plus one; 0 for none */
    TestMask tried, failed;
    int gain; /* in score over the unedited source, on the tests tried */
    bool has_gained;
    uint64_t behaviour;
    uint64_t steps;
} FixCandidate;

typedef struct {
    FixCandidate *items;
    size_t count;
} FixCandidates;

/* Outlines the source, and runs it unedited. The caller closes round->program. */
bool round_open(FixSearch *search, const Source *source, EditRound *round, Error *error);
/* Runs the unedited source on the tests that were added since. */
bool round_catch_up(FixSearch *search, EditRound *round, Error *error);
/* Tries each candidate on the tests, those in `first` first, until it fails one. When `exploring`, those that do better
 * than the unedited source on some test go on through the cheap ones. */
bool candidates_screen(FixSearch *search, EditRound *round, FixCandidates candidates, TestMask first, bool exploring,
                       Error *error);
/* The same under the sanitizers, on the tests that need them. */
bool candidates_sanitize(FixSearch *search, EditRound *round, FixCandidates candidates, Error *error);

/* ranking.c */

/* Sets round->repairs. `report` is of the round's source, or NULL. */
void round_find_repairs(FixSearch *search, EditRound *round, const Report *report, size_t edits_left);
