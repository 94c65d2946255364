/* Memoises the mover's total with -1 for "not solved", though a total can be -1.
   Exponential when most stretches give just that, as with two -1 tiles amid zeros. */
#include <stdlib.h>
#include <string.h>

static long long prefix[3001], *memo[3000];

static long long total(int i, int j) {
    long long sum = prefix[j + 1] - prefix[i];
    if (i == j)
        return sum;
    if (memo[i][j - i] != -1)
        return memo[i][j - i];
    long long left = total(i + 1, j), right = total(i, j - 1);
    return memo[i][j - i] = sum - (left < right ? left : right);
}

long long winning_tiles(int *tiles, int n) {
    for (int i = 0; i < n; i++) {
        prefix[i + 1] = prefix[i] + tiles[i];
        memo[i] = malloc((n - i) * sizeof(long long));
        memset(memo[i], -1, (n - i) * sizeof(long long));
    }
    long long first = total(0, n - 1);
    for (int i = 0; i < n; i++)
        free(memo[i]);
    return 2 * first - prefix[n];
}
