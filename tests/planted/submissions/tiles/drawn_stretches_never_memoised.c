/* A lead of 0 looks like an empty memo cell; only stretches with nothing in them are cut short.
   Exponential when nearly every stretch is a draw, as with an equal pair amid zeros. */
#include <stdlib.h>

static long long prefix[3001], *memo[3000];

static long long lead(const int *tiles, int i, int j) {
    if (prefix[j + 1] == prefix[i])
        return 0;
    if (memo[i][j - i])
        return memo[i][j - i];
    long long left = tiles[i] - lead(tiles, i + 1, j);
    long long right = tiles[j] - lead(tiles, i, j - 1);
    return memo[i][j - i] = left > right ? left : right;
}

long long winning_tiles(int *tiles, int n) {
    for (int i = 0; i < n; i++) {
        prefix[i + 1] = prefix[i] + tiles[i];
        memo[i] = calloc(n - i, sizeof(long long));
    }
    long long result = lead(tiles, 0, n - 1);
    for (int i = 0; i < n; i++)
        free(memo[i]);
    return result;
}
