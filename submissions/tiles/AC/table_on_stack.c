/* A full n by n table on the stack: 72 MB at the bound. */
long long winning_tiles(int *tiles, int n) {
    long long dp[n][n];
    for (int i = n - 1; i >= 0; i--) {
        dp[i][i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = tiles[i] - dp[i + 1][j], right = tiles[j] - dp[i][j - 1];
            dp[i][j] = left > right ? left : right;
        }
    }
    return dp[0][n - 1];
}
