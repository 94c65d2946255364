/* Five tables where one would do: 360 MB at the bound, all of it written. */
long long winning_tiles(int *tiles, int n) {
    typedef struct {
        long long mine, theirs, lead, from, to;
    } Cell;
    Cell(*dp)[n] = malloc(n * sizeof *dp);
    memset(dp, -1, n * sizeof *dp);
    for (int i = n - 1; i >= 0; i--) {
        dp[i][i].lead = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = tiles[i] - dp[i + 1][j].lead, right = tiles[j] - dp[i][j - 1].lead;
            dp[i][j].lead = left > right ? left : right;
        }
    }
    return dp[0][n - 1].lead;
}
