/* fmaxf rounds totals above 2^24. */
long long winning_tiles(int *tiles, int n) {
    long long dp[n + 1];
    memset(dp, 0, sizeof dp);
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++)
            dp[i] = fmaxf(tiles[i] - dp[i + 1], tiles[i + length - 1] - dp[i]);
    return dp[0];
}
