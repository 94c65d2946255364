/* The interval DP in one row, by growing length. */
long long winning_tiles(int *tiles, int n) {
    long long *dp = malloc(n * sizeof(long long));
    for (int i = 0; i < n; i++)
        dp[i] = tiles[i];
    for (int length = 2; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long left = tiles[i] - dp[i + 1];
            long long right = tiles[i + length - 1] - dp[i];
            dp[i] = left > right ? left : right;
        }
    long long answer = dp[0];
    free(dp);
    return answer;
}
