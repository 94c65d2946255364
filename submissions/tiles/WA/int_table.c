/* The right recurrence in a type that holds one tile, but not a total. */
long long winning_tiles(int *tiles, int n) {
    int dp[n];
    for (int i = n - 1; i >= 0; i--) {
        dp[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            int left = tiles[i] - dp[j], right = tiles[j] - dp[j - 1];
            dp[j] = left > right ? left : right;
        }
    }
    return dp[n - 1];
}
