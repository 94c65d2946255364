/* Starts each maximum from INT_MIN, but a lead can be lower. */
long long winning_tiles(int *tiles, int n) {
    long long *dp = calloc(n + 1, sizeof(long long));
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long best = INT_MIN;
            if (tiles[i] - dp[i + 1] > best)
                best = tiles[i] - dp[i + 1];
            if (tiles[i + length - 1] - dp[i] > best)
                best = tiles[i + length - 1] - dp[i];
            dp[i] = best;
        }
    return dp[0];
}
