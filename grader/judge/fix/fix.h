/* The smallest edit, at one or two places, after which a full judging accepts a file. Edits are made from the file's
 * own text and the expected output, never from a reference. Any number of threads may search against one Suite. */
#pragma once

#include "judge/judge.h"

enum { FIX_MOST_EDITS = 2 };

/* Whole lines, without the last line end. They are the submission's own text: make them printable to show them. */
typedef struct {
    int line;           /* the first that changes, in the original */
    const char *before; /* "" if lines are only added, before `line` */
    const char *after;  /* "" if they are only removed */
    size_t removed_lines, added_lines;
} FixEdit;

typedef struct {
    FixEdit edits[FIX_MOST_EDITS]; /* in the file's order */
    size_t edit_count;             /* 0 if there is no fix */
    const char *file;              /* that both are in, printable; NULL unless the source is several files */
    Source original;               /* that file */
    Source mended;
    bool has_reference; /* without one, all that is known is that it passes the tests */
} Fix;

/* `report` is of `source` on this suite. Finds nothing for AC or IE, nor under FEEDBACK_VERDICT: an edit can reveal a
 * test. The search is bounded by counted work, so that its result does not depend on the machine. */
bool fix_find(const Suite *suite, const Source *source, const Report *report, const JudgeOptions *options, Arena *arena,
              Fix *fix, Error *error);
