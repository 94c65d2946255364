/* C has no max. */
long long winning_tiles(int *tiles, int n) {
    long long dp[n];
    for (int i = n - 1; i >= 0; i--) {
        dp[i] = tiles[i];
        for (int j = i + 1; j < n; j++)
            dp[j] = max(tiles[i] - dp[j], tiles[j] - dp[j - 1]);
    }
    return dp[n - 1];
}
