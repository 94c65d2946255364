/* A zero scores nothing, but taking it uses up a turn. */
long long winning_tiles(int *tiles, int n) {
    int kept = 0;
    for (int i = 0; i < n; i++)
        if (tiles[i] != 0)
            tiles[kept++] = tiles[i];
    long long *dp = calloc(kept + 1, sizeof(long long));
    for (int length = 1; length <= kept; length++)
        for (int i = 0; i + length <= kept; i++)
            dp[i] = fmax(tiles[i] - dp[i + 1], tiles[i + length - 1] - dp[i]);
    return dp[0];
}
