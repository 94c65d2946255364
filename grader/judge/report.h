/* All that one judging found. Parts that do not apply are NULL. Text that came from a submission is already
 * printable (see text_printable); `submission` and `student` are as the user gave them. */
#pragma once

#include "analysis/diagnosis.h"
#include "analysis/growth.h"
#include "judge/verdict.h"

enum { MAX_SCORE = 100 };

#define HIDDEN_TEST "hidden"

typedef enum { CHECK_TESTS, CHECK_SWEEP, CHECK_SANITIZERS, CHECK_GROWTH, CHECK_FUZZING, CHECK_COUNT } Check;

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

/* `expected` and `got` again, where people read another form more easily. */
typedef struct {
    const char *expected_literal; /* a function's array, as in [0, 1, 3] */
    const char *got_literal;
    int line;                  /* of a stdin program's output, where it first differs; else 0 */
    const char *expected_line; /* with spaces and line ends made visible */
    const char *got_line;
    const char *drawing; /* of the lists and trees in the input and both answers */
} AnswerComparison;

typedef struct {
    const char *test; /* a test's name, a check's, or HIDDEN_TEST; NULL for CE and IE */
    const char *shape;
    const char *input; /* in the stdin format */
    const char *expected;
    const char *got;
    const char *message; /* always set */
    const char *output;  /* the submission's prints */
    AnswerComparison comparison;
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
    AnswerComparison comparison;
} Counterexample;

typedef struct {
    Growth measured;
    const char *best_time;
    const char *best_space;
    const char *advice; /* such as "O(n) time is possible", and the problem that demands it */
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
    const char *partial; /* a sentence on a check that could not run, so that another machine may judge otherwise */
    bool is_for_exam;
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
    Bytes whole_input; /* the smallest that failed, as a TestData has it; no format keeps it */
    Diagnosis *diagnosis;
    Complexity *complexity;
    const char **warnings;
    size_t warning_count;
    int source_warning_count; /* the first so many follow from the problem and the source alone */
} Report;

/* The report of a judging that the grader could not finish. */
Report report_internal_error(const char *problem, const char *submission, const Error *error, Arena *arena);
/* Such a report is neither cached nor stored as final, and whatever shows it says so. */
bool report_is_partial(const Report *report);
/* All that an exam may show of a report, which it points into. */
Report report_for_exam(const Report *report, Arena *arena);
/* How far a group got, as in "24 of 49 tests" or "stopped at test 5 of 49". */
const char *report_group_progress(const Report *report, const GroupReport *group, Arena *arena);
/* "tests", "sweep", "sanitizers", "growth" or "fuzzing". */
const char *check_name(Check check);
/* "function" or "stdin"; NULL for STYLE_DETECT. */
const char *style_name(Style style);
/* The inverse; STYLE_DETECT for NULL and for any other text. */
Style style_from_name(const char *name);
