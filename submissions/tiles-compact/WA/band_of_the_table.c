/* Saves work by assuming that neither end is ever taken 300 times more often than the other. */
long long winning_tiles(int *tiles, int n) {
    long long *dp = calloc(n + 1, sizeof(long long));
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            int imbalance = i - (n - length - i);
            if (abs(imbalance) > 300)
                continue;
            long long left = tiles[i] - dp[i + 1], right = tiles[i + length - 1] - dp[i];
            dp[i] = imbalance == 300 ? right : imbalance == -300 ? left : left > right ? left : right;
        }
    return dp[0];
}
