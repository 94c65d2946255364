/* Relies on the usual headers and libm. A double holds every total exactly. */
long long winning_tiles(int *tiles, int n) {
    long long *dp = calloc(n + 1, sizeof(long long));
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++)
            dp[i] = fmax(tiles[i] - dp[i + 1], tiles[i + length - 1] - dp[i]);
    return dp[0];
}
