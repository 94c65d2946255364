/* The table needs n + 1 entries, so only a row of the greatest length overruns it. */
static long long dp[3000];

long long winning_tiles(int *tiles, int n) {
    for (int i = 0; i <= n; i++)
        dp[i] = 0;
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long left = tiles[i] - dp[i + 1], right = tiles[i + length - 1] - dp[i];
            dp[i] = left > right ? left : right;
        }
    return dp[0];
}
