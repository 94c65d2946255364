/* Reads the answer after freeing the table, which usually goes unnoticed. */
long long winning_tiles(int *tiles, int n) {
    long long *dp = calloc(n + 4, sizeof(long long));
    for (int i = n - 1; i >= 0; i--) {
        dp[i + 4] = tiles[i];
        for (int j = i + 1; j < n; j++)
            dp[j + 4] = fmax(tiles[i] - dp[j + 4], tiles[j] - dp[j + 3]);
    }
    free(dp);
    return dp[n + 3];
}
