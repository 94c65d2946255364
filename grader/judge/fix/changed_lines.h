/* The lines in which a mended file differs from the original. */
#pragma once

#include "judge/fix/fix.h"

/* The lines of a text, each with its line end if it has one. */
Bytes *split_lines(Bytes text, Arena *arena, size_t *count);
/* Gives how many edits it filled in. */
size_t changed_lines(Bytes original, Bytes mended, Arena *arena, FixEdit edits[FIX_MOST_EDITS]);
/* The first text up to the end of its first `head_lines`, then the second from after its first `skipped_lines`. */
Bytes splice_lines(Bytes head, size_t head_lines, Bytes tail, size_t skipped_lines, Arena *arena);
