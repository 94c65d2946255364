/* One row, overwritten in the order that destroys what the next cell needs. */
long long winning_tiles(int *tiles, int n) {
    long long *dp = calloc(n + 1, sizeof(long long));
    for (int length = 1; length <= n; length++)
        for (int i = n - length; i >= 0; i--) {
            long long left = tiles[i] - dp[i + 1], right = tiles[i + length - 1] - dp[i];
            dp[i] = left > right ? left : right;
        }
    return dp[0];
}
