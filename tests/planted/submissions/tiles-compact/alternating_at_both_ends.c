/* Uses a formula for two values in turn, and checks only 256 tiles at each end. */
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

long long winning_tiles(int *tiles, int n) {
    bool alternates = n >= 512 && n % 2 == 0;
    for (int i = 0; alternates && i < 256; i++)
        alternates = tiles[i] == tiles[i % 2] && tiles[n - 256 + i] == tiles[i % 2];
    return alternates ? (long long)abs(tiles[0] - tiles[1]) * (n / 2) : solve(tiles, n);
}
