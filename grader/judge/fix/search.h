/* What the files that search for a fix share.
 *
 *   fix.c         the files of the source, one at a time
 *   rounds.c      the order of the search in one file, and single edits
 *   pairs.c       pairs of edits
 *   survivors.c   the judging of what survives
 *   ranking.c     which repairs are tried, and in what order
 *   candidates.c  screening candidates on a few tests
 *   builds.c      building and running schemata
 *   inputs.c      the tests that are used for screening */
#pragma once

#include "analysis/edits/repairs.h"
#include "judge/solution.h"
#include "runtime/candidates.h"

enum { MOST_SCREEN_TESTS = 32, PASSING_SCORE = 1000, FIX_JUDGINGS = 8, SECOND_ROUNDS = 2 };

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
    size_t file; /* of the original: the one being edited, and what a Source is in the rest of this header */
    Arena *arena;
    ScreenTest tests[MOST_SCREEN_TESTS];
    size_t test_count;
    ScreenTest large;      /* the latest blamed input that is too large for those; its input is NULL if there is none */
    int64_t work_left;     /* in steps of a program; builds and processes are charged their rough equivalent */
    int64_t work_reserved; /* for the stages to come: runs stop here */
    int judgings_left;
    Source mended; /* its text is NULL until a fix is found */
} FixSearch;

/* fix.c */

/* The original with the edited file in its place. */
Source search_whole(const FixSearch *search, const Source *edited, Arena *arena);
bool search_judge(const FixSearch *search, const Source *edited, bool quick, Arena *arena, Report *report,
                  Error *error);
/* Whether the `file` of a message or a diagnosis is the one being edited. */
bool search_is_in_file(const FixSearch *search, const char *file_name);
/* A fix was found, or the work or the judgings have run out. */
bool search_is_over(const FixSearch *search);
/* Lets the runs that follow use one part in `parts` of the work that is left. */
void search_allow_share(FixSearch *search, int parts);

/* inputs.c */

/* The input that the report blames, and a few of the suite's small tests. */
bool inputs_choose(FixSearch *search, const Report *report, Error *error);
/* Gives the index of the input that the report blames, or MOST_SCREEN_TESTS if there is none or it is `large`. */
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
    TestMask cut_short;   /* it failed these by running out of steps */
    bool gets_more_steps; /* on a second try */
    int gain;             /* in score over the unedited source, on the tests tried */
    bool has_gained;
    const char *replayed; /* the large input that it last ran on */
    bool passes_large;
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
/* Runs the passing candidates on the large input, in order, until one gets it right. One that is wrong there fails;
 * one that runs out of steps is left to the judge. */
bool candidates_replay_large(FixSearch *search, EditRound *round, FixCandidates candidates, Error *error);

/* ranking.c */

/* Sets round->repairs. `report` is of the round's source, or NULL. */
void round_find_repairs(FixSearch *search, EditRound *round, const Report *report, size_t edits_left);
/* The same with the repairs of repairs_compose. */
void round_compose_repairs(FixSearch *search, EditRound *round, const Report *report);

/* survivors.c */

/* A first edit, from which a second round may start. */
typedef struct {
    Source source;
    int gain;
    const Report *report; /* if it was judged */
    bool was_tried;
} PartialFix;

typedef struct {
    FixSearch *search;
    EditRound round;
    const Report *report; /* of the round's source, or NULL */
    size_t edits_left;
    FixCandidates singles;
    size_t next_variant, next_build; /* among the repairs */
    size_t variant_count, build_count;
    PartialFix partials[SECOND_ROUNDS]; /* the best first */
} RoundSearch;

/* `second` may be NULL. False if they overlap. */
bool apply_repairs(const Repair *first, const Repair *second, Arena *arena, Source *edited);
/* NULL for the second of a single edit. */
const Repair *repair_of(const RoundSearch *state, const FixCandidate *candidate, size_t which);
/* Keeps it if it is among the best. */
void note_partial(RoundSearch *state, PartialFix partial);
/* Such an edit passes by switching a check off. */
bool edit_is_pointless(const Source *source, const Source *edited);
/* Sets search->mended if it is accepted. If not, and `may_go_on`, a second round may start from it.
 * Sets `blamed` as inputs_add_blamed does. */
bool judge_edited(RoundSearch *state, const Source *edited, bool may_go_on, size_t *blamed, Error *error);
void keep_passing(Arena *arena, FixCandidates candidates, FixCandidates *kept);
/* Each one that the judge rejects gives a test that rules out those like it. Some judgings are left for later. */
bool confirm_survivors(RoundSearch *state, FixCandidates candidates, Error *error);

/* pairs.c */

/* Twins and pairs of cheap edits, with at least one of the singles from `first` on. */
bool try_related_pairs(RoundSearch *state, size_t first, Error *error);
/* Those around the singles that helped most. */
bool try_pairs(RoundSearch *state, Error *error);

/* rounds.c */

/* `report` is of the source, or NULL. */
bool search_round(FixSearch *search, const Source *source, const Report *report, size_t edits_left, Error *error);
/* For a source that does not compile, or cannot be run as a schema: only the judge can tell. */
bool try_unscreened(FixSearch *search, Repairs repairs, Error *error);
