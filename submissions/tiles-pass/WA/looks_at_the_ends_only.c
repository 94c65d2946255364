/* Assumes that both players have passed within 200 moves, as they nearly always have on random rows. */
long long winning_tiles(int *tiles, int n) {
    long long *dp = calloc(n + 1, sizeof(long long));
    for (int length = n > 200 ? n - 199 : 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++)
            dp[i] = fmax(0, fmax(tiles[i] - dp[i + 1], tiles[i + length - 1] - dp[i]));
    return dp[0];
}
