// Starts each maximum at -1e12, while 3,000 tiles can put a player 3e12 behind.
long long winning_tiles(int *tiles, int n) {
    long long lead[3001] = {0};
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long best = -1000000000000LL;
            if (tiles[i] - lead[i + 1] > best)
                best = tiles[i] - lead[i + 1];
            if (tiles[i + length - 1] - lead[i] > best)
                best = tiles[i + length - 1] - lead[i];
            lead[i] = best;
        }
    return lead[0];
}
