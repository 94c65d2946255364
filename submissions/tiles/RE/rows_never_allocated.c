/* Allocates the pointers to the rows, but not the rows. */
long long winning_tiles(int *tiles, int n) {
    long long **dp = calloc(n, sizeof *dp);
    for (int i = n - 1; i >= 0; i--) {
        dp[i][i] = tiles[i];
        for (int j = i + 1; j < n; j++)
            dp[i][j] = fmax(tiles[i] - dp[i + 1][j], tiles[j] - dp[i][j - 1]);
    }
    return dp[0][n - 1];
}
