/* Packs small tiles into bytes, with a lower bound that is one too low. */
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

static long long solve_bytes(const signed char *tiles, int n) {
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

long long winning_tiles(int *tiles, int n) {
    static signed char bytes[3000];
    for (int i = 0; i < n; i++) {
        if (tiles[i] > 127 || tiles[i] + 1 < -128)
            return solve(tiles, n);
        bytes[i] = (signed char)tiles[i];
    }
    return solve_bytes(bytes, n);
}
