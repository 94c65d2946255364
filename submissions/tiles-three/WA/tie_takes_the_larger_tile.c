/* Breaks ties by the tile itself, and by its side only after that. */
void winning_tiles_three(int *tiles, int n, long long scores[3]) {
    long long(*dp)[3] = calloc(n + 1, sizeof *dp);
    for (int length = 1; length <= n; length++)
        for (int i = 0, seat = (n - length) % 3; i + length <= n; i++) {
            int j = i + length - 1;
            long long left = tiles[i] + dp[i + 1][seat], right = tiles[j] + dp[i][seat];
            if (left > right || (left == right && tiles[i] >= tiles[j]))
                memcpy(dp[i], dp[i + 1], sizeof *dp);
            dp[i][seat] = left > right ? left : right;
        }
    memcpy(scores, dp[0], sizeof *dp);
}
