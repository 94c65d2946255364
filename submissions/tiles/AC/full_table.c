/* The interval DP with a full table on the heap. */
#include <stdlib.h>

long long winning_tiles(int *tiles, int n) {
    long long **dp = malloc(n * sizeof *dp);
    for (int i = n - 1; i >= 0; i--) {
        dp[i] = malloc(n * sizeof **dp);
        dp[i][i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = tiles[i] - dp[i + 1][j];
            long long right = tiles[j] - dp[i][j - 1];
            dp[i][j] = left > right ? left : right;
        }
    }
    long long answer = dp[0][n - 1];
    for (int i = 0; i < n; i++)
        free(dp[i]);
    free(dp);
    return answer;
}
