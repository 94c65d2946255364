/* Lifts every tile above zero, which on a row of odd length favours the first player. */
long long winning_tiles(int *tiles, int n) {
    long long shift = 0;
    for (int i = 0; i < n; i++)
        if (-tiles[i] > shift)
            shift = -tiles[i];
    long long *dp = calloc(n + 1, sizeof(long long));
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++)
            dp[i] = shift + (long long)fmax(tiles[i] - dp[i + 1], tiles[i + length - 1] - dp[i]);
    return dp[0];
}
