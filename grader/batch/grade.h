/* Judging all the work of a class, on every core. Results are kept in the cache by all that they depend on, so
 * a batch that was interrupted resumes, and an unchanged file is not judged twice. */
#pragma once

#include "batch/intake.h"
#include "batch/progress.h"
#include "judge/judge.h"

typedef struct {
    Toolchain *toolchain;
    uint64_t seed;
    JudgeOptions judge; /* `jobs` is for the whole batch */
    bool fresh;         /* ignore the results that were kept */
    bool fixes;         /* look for a fix of each wrong file */
    /* Optional. Called from any thread, one call at a time. */
    void (*on_progress)(BatchProgress progress);
} GradeOptions;

/* Adds an entry to intake->cohort for each attempt, and sorts it. A file that the grader fails on gets IE, and the
 * rest go on; this fails only if a problem's tests cannot be made. `outcome->reused` counts results of earlier runs. */
bool grade_all(Intake *intake, const GradeOptions *options, Arena *arena, BatchProgress *outcome, Error *error);
/* Of the problems and options that must be the same on all machines that share a class. The time factor need not. */
Digest grade_options_digest(const Intake *intake, const GradeOptions *options);
