#include "base/spelling.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

enum { MAX_COMPARED_LENGTH = 64 };

static bool same_letter(char left, char right) { return tolower((unsigned char)left) == tolower((unsigned char)right); }

static size_t smaller(size_t left, size_t right) { return left < right ? left : right; }

/* Insertions, deletions, changes and swaps of neighbours, ignoring case. */
static size_t edit_distance(const char *left, const char *right) {
    size_t rows = strnlen(left, MAX_COMPARED_LENGTH), columns = strnlen(right, MAX_COMPARED_LENGTH);
    size_t edits[MAX_COMPARED_LENGTH + 1][MAX_COMPARED_LENGTH + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i && j)
                best = smaller(smaller(edits[i - 1][j], edits[i][j - 1]) + 1,
                               edits[i - 1][j - 1] + !same_letter(left[i - 1], right[j - 1]));
            if (i > 1 && j > 1 && same_letter(left[i - 1], right[j - 2]) && same_letter(left[i - 2], right[j - 1]))
                best = smaller(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    }
    return edits[rows][columns];
}

const char *spelling_nearest(const char *word, const char *const *choices, size_t count) {
    const char *nearest = NULL;
    size_t nearest_distance = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        size_t distance = edit_distance(word, choices[i]);
        bool is_part = strlen(word) >= 3 && strlen(choices[i]) >= 3 &&
                       (strcasestr(word, choices[i]) || strcasestr(choices[i], word));
        if ((is_part || distance <= 1 + strlen(word) / 4) && distance < nearest_distance) {
            nearest = choices[i];
            nearest_distance = distance;
        }
    }
    return nearest;
}

size_t choice_count(const char *const *choices) {
    size_t count = 0;
    while (choices[count])
        count++;
    return count;
}

size_t choice_index(const char *word, const char *const *choices, size_t count) {
    size_t index = 0;
    while (index < count && strcmp(word, choices[index]) != 0)
        index++;
    return index;
}

bool fail_unknown(Error *error, const char *complaint, const char *word, const char *const *choices, size_t count,
                  const char *otherwise) {
    SCOPED_ARENA scratch = {0};
    const char *shown = text_printable_name(arena_printf(&scratch, "%.100s", word), &scratch);
    const char *nearest = spelling_nearest(word, choices, count);
    if (nearest)
        return fail_input(error, "%s \"%s\"; did you mean \"%s\"?", complaint, shown, nearest);
    return fail_input(error, "%s \"%s\"; %s", complaint, shown,
                      otherwise ?: arena_printf(&scratch, "the choices are %s", text_join(choices, count, &scratch)));
}
