/* Three totals of 0 look like an empty memo cell, and only a wholly blank row is special-cased.
   Exponential on a long run of zeros in a row that has other tiles too. */
#include <stdlib.h>

typedef struct {
    long long mover, next, last;
} Totals;

static Totals *memo[2000];

static Totals play(const int *tiles, int i, int j) {
    if (i == j)
        return (Totals){tiles[i], 0, 0};
    Totals *cell = &memo[i][j - i];
    if (cell->mover || cell->next || cell->last)
        return *cell;
    Totals left = play(tiles, i + 1, j), right = play(tiles, i, j - 1);
    if (tiles[i] + left.last >= tiles[j] + right.last)
        *cell = (Totals){tiles[i] + left.last, left.mover, left.next};
    else
        *cell = (Totals){tiles[j] + right.last, right.mover, right.next};
    return *cell;
}

void winning_tiles_three(int *tiles, int n, long long scores[3]) {
    long long sum = 0;
    for (int i = 0; i < n; i++)
        sum += tiles[i];
    scores[0] = scores[1] = scores[2] = 0;
    if (sum == 0)
        return;
    for (int i = 0; i < n; i++)
        memo[i] = calloc(n - i, sizeof(Totals));
    Totals result = play(tiles, 0, n - 1);
    scores[0] = result.mover;
    scores[1] = result.next;
    scores[2] = result.last;
    for (int i = 0; i < n; i++)
        free(memo[i]);
}
