/* Gives a tie to the right tile. */
void winning_tiles_three(int *tiles, int n, long long scores[3]) {
    long long(*dp)[3] = calloc(n + 1, sizeof *dp);
    for (int length = 1; length <= n; length++)
        for (int i = 0, seat = (n - length) % 3; i + length <= n; i++) {
            int j = i + length - 1, second = (seat + 1) % 3, third = (seat + 2) % 3;
            long long left = tiles[i] + dp[i + 1][seat] - dp[i + 1][second] - dp[i + 1][third];
            long long right = tiles[j] + dp[i][seat] - dp[i][second] - dp[i][third];
            if (left > right)
                memcpy(dp[i], dp[i + 1], sizeof *dp);
            dp[i][seat] += left > right ? tiles[i] : tiles[j];
        }
    memcpy(scores, dp[0], sizeof *dp);
}
