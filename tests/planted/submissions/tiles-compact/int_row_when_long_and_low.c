/* Saves memory on long rows of tiles below 2^22 with a row of ints, which their total outgrows. */
static long long solve(const int *tiles, int n) {
    static long long lead[10000];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    return lead[n - 1];
}

static long long solve_narrow(const int *tiles, int n) {
    static int lead[10000];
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
    return n > 5000 && all < 1 << 22 ? solve_narrow(tiles, n) : solve(tiles, n);
}
