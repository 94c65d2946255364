/* Clears all 392 MB of a static table, whatever n is. */
long long dp[7000][7000];

long long winning_tiles(int *tiles, int n) {
    memset(dp, 0, sizeof dp);
    for (int i = n - 1; i >= 0; i--) {
        dp[i][i] = tiles[i];
        for (int j = i + 1; j < n; j++)
            dp[i][j] = fmax(tiles[i] - dp[i + 1][j], tiles[j] - dp[i][j - 1]);
    }
    return dp[0][n - 1];
}
