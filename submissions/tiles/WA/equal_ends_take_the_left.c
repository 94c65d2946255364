/* Assumes that the side makes no difference when both ends are worth the same. */
long long winning_tiles(int *tiles, int n) {
    long long *dp = calloc(n + 1, sizeof(long long));
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            int j = i + length - 1;
            long long left = tiles[i] - dp[i + 1], right = tiles[j] - dp[i];
            dp[i] = tiles[i] == tiles[j] || left > right ? left : right;
        }
    return dp[0];
}
