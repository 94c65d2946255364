/* The one way from a source to a Report. Any number of threads may judge against one Suite at once. */
#pragma once

#include "judge/credit.h"
#include "judge/report.h"
#include "problem/load/catalog.h"
#include "toolchain/rules.h"

typedef enum {
    FEEDBACK_FULL,
    FEEDBACK_VERDICT, /* for exams: no seed, and nothing that reveals a test beyond the examples */
} Feedback;

/* Zero means the default for every field. */
typedef struct {
    bool quick;
    bool thorough; /* fifty times as much fuzzing */
    bool all;
    bool verdict_only; /* skips all tests after the first failure, so the score means nothing */
    int jobs;
    Style style;
    CourseRules rules;
    Feedback feedback;
    Credit credit;
    double time_factor;
    double time_limit_ms;
    int64_t memory_limit_kib;
    const Catalog *catalog;   /* to name the problem that a misplaced solution belongs to */
    const char *problem_name; /* as the user typed it, for the command that repeats a failure; else its id */
    /* Called from any thread, one call at a time. `stage` is "compiling", "testing" or "analysing". */
    void (*on_progress)(void *context, const char *stage, size_t done, size_t total);
    void *progress_context;
} JudgeOptions;

/* Fails only if the grader or the problem does; whatever the source does is in the report. */
bool judge(const Suite *suite, const Source *source, const JudgeOptions *options, Arena *arena, Report *report,
           Error *error);
/* The limits of one test under these options. */
Limits judge_limits(const Suite *suite, const JudgeOptions *options);
Limits judge_limits_for(const Problem *problem, double time_limit_ms, const JudgeOptions *options);
