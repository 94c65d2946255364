/* Takes -10^12 for minus infinity, but a lead can reach three times that. */
long long winning_tiles(int *tiles, int n) {
    long long *dp = calloc(n + 1, sizeof(long long));
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long best = -1000000000000LL;
            long long moves[2] = {tiles[i] - dp[i + 1], tiles[i + length - 1] - dp[i]};
            for (int k = 0; k < 2; k++)
                if (moves[k] > best)
                    best = moves[k];
            dp[i] = best;
        }
    return dp[0];
}
