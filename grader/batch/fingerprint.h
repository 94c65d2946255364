/* Telling sources that are the same but for names, comments, layout and #include lines. */
#pragma once

#include "problem/problem.h"
#include "toolchain/toolchain.h"

/* What students start from on one problem: the grader's own starters, and the teacher's. */
typedef struct {
    Digest *digests; /* of each file */
    size_t count;
    size_t function_tokens;
    size_t stdin_tokens;
} Starters;

/* `files` are the teacher's starter, and may be none. */
Starters starters_of(const Problem *problem, const Source *files, size_t count, Arena *arena);
/* A file with no code at all counts as one. */
bool is_starter(const Starters *starters, const Source *file);
/* A digest of the student's own files, in any order, that is equal for copies. NULL for a source that adds so little
 * to its starter that many would write it alike. */
const char *fingerprint_for_copies(const Starters *starters, const Source *source, Style style, Arena *arena);
