/* The opponent's lead is never negative, so no lead exceeds one tile, and an int holds it. */
long long winning_tiles(int *tiles, int n) {
    int dp[3001] = {0};
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            int left = tiles[i] - dp[i + 1], right = tiles[i + length - 1] - dp[i];
            int best = left > right ? left : right;
            dp[i] = best > 0 ? best : 0;
        }
    return dp[0];
}
