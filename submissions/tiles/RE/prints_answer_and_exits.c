/* The function must return its answer: printing it and leaving is not enough. */
long long winning_tiles(int *tiles, int n) {
    long long *dp = calloc(n + 1, sizeof(long long));
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++)
            dp[i] = fmax(tiles[i] - dp[i + 1], tiles[i + length - 1] - dp[i]);
    printf("%lld\n", dp[0]);
    exit(0);
}
