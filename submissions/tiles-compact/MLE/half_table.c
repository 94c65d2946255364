/* Only the half of the table that is used, which is still 400 MB. */
long long winning_tiles(int *tiles, int n) {
    long long **dp = malloc(n * sizeof *dp);
    for (int i = n - 1; i >= 0; i--) {
        dp[i] = malloc((n - i) * sizeof **dp);
        dp[i][0] = tiles[i];
        for (int k = 1; i + k < n; k++) {
            long long left = tiles[i] - dp[i + 1][k - 1], right = tiles[i + k] - dp[i][k - 1];
            dp[i][k] = left > right ? left : right;
        }
    }
    return dp[0][n - 1];
}
