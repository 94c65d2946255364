/* Unsigned totals last a little longer than signed ones. */
void winning_tiles_three(int *tiles, int n, long long scores[3]) {
    unsigned(*dp)[3] = calloc(n + 1, sizeof *dp);
    for (int length = 1; length <= n; length++)
        for (int i = 0, seat = (n - length) % 3; i + length <= n; i++) {
            unsigned left = tiles[i] + dp[i + 1][seat], right = tiles[i + length - 1] + dp[i][seat];
            if (left >= right)
                memcpy(dp[i], dp[i + 1], sizeof *dp);
            dp[i][seat] = left >= right ? left : right;
        }
    for (int seat = 0; seat < 3; seat++)
        scores[seat] = dp[0][seat];
}
