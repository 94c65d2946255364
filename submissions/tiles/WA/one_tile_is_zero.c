/* Treats a single tile as no game. */
long long winning_tiles(int *tiles, int n) {
    if (n <= 1)
        return 0;
    long long dp[n];
    for (int i = n - 1; i >= 0; i--) {
        dp[i] = tiles[i];
        for (int j = i + 1; j < n; j++)
            dp[j] = fmax(tiles[i] - dp[j], tiles[j] - dp[j - 1]);
    }
    return dp[n - 1];
}
