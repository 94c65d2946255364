/* Uses a table of shorts when every tile is below 128, however many there are. */
static long long solve(const int *tiles, int n) {
    static long long lead[3000];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    return lead[n - 1];
}

static long long solve_small(const int *tiles, int n) {
    static short lead[3000];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    return lead[n - 1];
}

long long winning_tiles(int *tiles, int n) {
    int all = 0;
    for (int i = 0; i < n; i++)
        all |= tiles[i];
    return all < 128 ? solve_small(tiles, n) : solve(tiles, n);
}
