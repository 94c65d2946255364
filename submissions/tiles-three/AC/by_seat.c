/* The number of tiles left says whose turn it is, so the totals can be kept by seat. */
void winning_tiles_three(int *tiles, int n, long long scores[3]) {
    long long(*dp)[3] = calloc(n + 1, sizeof *dp);
    for (int length = 1; length <= n; length++) {
        int seat = (n - length) % 3;
        for (int i = 0; i + length <= n; i++) {
            if (tiles[i] + dp[i + 1][seat] >= tiles[i + length - 1] + dp[i][seat]) {
                memcpy(dp[i], dp[i + 1], sizeof *dp);
                dp[i][seat] += tiles[i];
            } else {
                dp[i][seat] += tiles[i + length - 1];
            }
        }
    }
    memcpy(scores, dp[0], sizeof *dp);
    free(dp);
}
