// Stops the search after 200 moves, assuming that both players will have passed by then.
long long winning_tiles(int *tiles, int n) {
    long long lead[3001] = {0};
    for (int length = n > 200 ? n - 199 : 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long left = tiles[i] - lead[i + 1], right = tiles[i + length - 1] - lead[i];
            long long best = left > right ? left : right;
            lead[i] = best > 0 ? best : 0;
        }
    return lead[0];
}
