/* All that one judging found. Parts that do not apply are NULL. Text that came from a submission is already
 * printable (see text_printable); `submission` and `student` are as the user gave them. */
#pragma once

#include "analysis/diagnosis.h"
#include "analysis/growth.h"
#include "judge/verdict.h"

enum { MAX_SCORE = 100 };

typedef enum { CHECK_TESTS, CHECK_SWEEP, CHECK_SANITIZERS, CHECK_GROWTH, CHECK_COUNT } Check;

typedef struct {
    const char *name;
    const char *group;
    Verdict verdict;
    double cpu_ms;
    double wall_ms;
    int64_t memory_kib;
} TestReport;

typedef struct {
    const char *name;
    Verdict verdict; /* of its first failure, or of the failure that counts against it */
    int score;
    int max_score;
    int passed;
    int total;
} GroupReport;

typedef struct {
    const char *test; /* a test's name, "sweep" or "sanitizers"; NULL for CE and IE */
    const char *shape;
    const char *input; /* in the stdin format */
    const char *expected;
    const char *got;
    const char *message; /* always set */
    const char *output;  /* the submission's prints */
} Failure;

typedef struct {
    const char *input_json; /* an object by parameter name */
    const char *input_text; /* as --input takes it */
    const char *expected;
    const char *got; /* NULL if it gave no answer */
    const char *message;
    const char *output;
    const char *explanation_json; /* from oracle_explain */
    const char *command;          /* the `grader run` that repeats it */
} Counterexample;

typedef struct {
    Growth measured;
    const char *best_time;
    const char *best_space;
    const char *advice; /* such as "O(n) time is possible: try jump-linear" */
} Complexity;

typedef struct {
    const char *problem;
    const char *submission;
    const char *student; /* set by batch grading */
    Style style;         /* STYLE_DETECT if it never became known */
    const char *seed;
    Verdict verdict;
    int score; /* means nothing for IE */
    bool checks[CHECK_COUNT];
    double time_limit_ms;
    const char *time_limit_origin; /* for a plain problem: where the limit came from */
    int64_t memory_limit_kib;

    const char *compiler_output;
    CompilerMessage *compiler_messages;
    size_t compiler_message_count;
    GroupReport *groups;
    size_t group_count;
    TestReport *tests; /* in judging order; without --all, each group ends at its first failure */
    size_t test_count;
    Failure *failure; /* set unless the verdict is AC */
    Counterexample *counterexample;
    Diagnosis *diagnosis;
    Complexity *complexity;
    const char **warnings;
    size_t warning_count;
} Report;

/* The report of a judging that the grader could not finish. */
Report report_internal_error(const char *problem, const char *submission, const Error *error, Arena *arena);
/* "tests", "sweep", "sanitizers" or "growth". */
const char *check_name(Check check);
/* "function" or "stdin"; NULL for STYLE_DETECT. */
const char *style_name(Style style);
/* The inverse; STYLE_DETECT for NULL and for any other text. */
Style style_from_name(const char *name);
