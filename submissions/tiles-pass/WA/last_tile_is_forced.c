/* Allows a pass everywhere but in the base case. */
long long winning_tiles(int *tiles, int n) {
    long long dp[n];
    for (int i = n - 1; i >= 0; i--) {
        dp[i] = tiles[i];
        for (int j = i + 1; j < n; j++)
            dp[j] = fmax(0, fmax(tiles[i] - dp[j], tiles[j] - dp[j - 1]));
    }
    return dp[n - 1];
}
