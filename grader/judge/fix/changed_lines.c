#include "judge/fix/changed_lines.h"

#include "base/buffer.h"

#include <string.h>

/* The most lines that one edit adds or removes, beyond which two are shown as one. */
enum { MOST_SHIFT = 40 };

typedef struct {
    const Bytes *lines;
    size_t first, end;
} LineRange;

Bytes *split_lines(Bytes text, Arena *arena, size_t *count) {
    Bytes *lines = NULL;
    *count = 0;
    for (size_t at = 0, size; at < text.size; at += size) {
        const char *newline = memchr(text.data + at, '\n', text.size - at);
        size = newline ? (size_t)(newline + 1 - text.data) - at : text.size - at;
        *ARENA_PUSH(arena, lines, *count) = (Bytes){text.data + at, size};
    }
    return lines;
}

Bytes splice_lines(Bytes head, size_t head_lines, Bytes tail, size_t skipped_lines, Arena *arena) {
    Buffer text = {0};
    size_t count;
    const Bytes *lines = split_lines(head, arena, &count);
    for (size_t i = 0; i < count && i < head_lines; i++)
        buffer_append(&text, lines[i].data, lines[i].size);
    lines = split_lines(tail, arena, &count);
    for (size_t i = skipped_lines; i < count; i++)
        buffer_append(&text, lines[i].data, lines[i].size);
    return buffer_finish(&text, arena);
}

static const char *range_text(LineRange range, Arena *arena) {
    if (!range.lines || range.first == range.end)
        return "";
    Bytes last = range.lines[range.end - 1];
    const char *start = range.lines[range.first].data;
    return arena_copy(arena, start, (size_t)(last.data + last.size - start) - (last.data[last.size - 1] == '\n'));
}

static FixEdit edit_of(LineRange before, LineRange after, Arena *arena) {
    return (FixEdit){(int)before.first + 1, range_text(before, arena), range_text(after, arena),
                     before.end - before.first, after.end - after.first};
}

/* The longest stretch of lines that both have, which lies between the two edits; or an empty one. */
static size_t find_unchanged(LineRange before, LineRange after, size_t *in_before, size_t *in_after) {
    size_t longest = 0;
    for (size_t shift = 0; shift <= 2 * MOST_SHIFT; shift++) {
        size_t i = before.first + (shift % 2 ? (shift + 1) / 2 : 0), k = after.first + (shift % 2 ? 0 : shift / 2);
        for (size_t length = 0; i < before.end && k < after.end; i++, k++) {
            length = bytes_equal(before.lines[i], after.lines[k]) ? length + 1 : 0;
            if (length > longest) {
                longest = length;
                *in_before = i + 1 - length;
                *in_after = k + 1 - length;
            }
        }
    }
    return longest;
}

size_t changed_lines(Bytes original, Bytes mended, Arena *arena, FixEdit edits[FIX_MOST_EDITS]) {
    SCOPED_ARENA scratch = {0};
    LineRange before = {0}, after = {0};
    before.lines = split_lines(original, &scratch, &before.end);
    after.lines = split_lines(mended, &scratch, &after.end);
    while (before.first < before.end && after.first < after.end &&
           bytes_equal(before.lines[before.first], after.lines[after.first]))
        before.first = ++after.first;
    while (before.first < before.end && after.first < after.end &&
           bytes_equal(before.lines[before.end - 1], after.lines[after.end - 1])) {
        before.end--;
        after.end--;
    }
    if (before.first == before.end && after.first == after.end)
        return 0;
    size_t in_before = before.first + 1, in_after = after.first + 1;
    size_t unchanged = find_unchanged(before, after, &in_before, &in_after);
    bool are_neighbours = before.end - before.first == 2 && after.end - after.first == 2;
    if (unchanged == 0 && !are_neighbours) {
        edits[0] = edit_of(before, after, arena);
        return 1;
    }
    edits[0] = edit_of((LineRange){before.lines, before.first, in_before},
                       (LineRange){after.lines, after.first, in_after}, arena);
    before.first = in_before + unchanged;
    after.first = in_after + unchanged;
    edits[1] = edit_of(before, after, arena);
    return 2;
}
