/* Let T be the best lead from taking a tile. If T is negative the mover passes; the opponent faces the same
 * tiles and passes too, for a lead of 0. If T is positive, passing would hand it to the opponent. So:
 *
 *   dp[i][j] = max(0, tiles[i] - dp[i + 1][j], tiles[j] - dp[i][j - 1])
 */
#include <stdlib.h>

static long long larger(long long a, long long b) { return a > b ? a : b; }

long long winning_tiles(int *tiles, int n) {
    long long *lead = calloc((size_t)n, sizeof *lead);
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = larger(0, tiles[i]);
        for (int j = i + 1; j < n; j++)
            lead[j] = larger(larger(0, tiles[i] - lead[j]), tiles[j] - lead[j - 1]);
    }
    long long answer = lead[n - 1];
    free(lead);
    return answer;
}
