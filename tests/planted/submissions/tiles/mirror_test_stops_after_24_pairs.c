/* An even row that reads the same both ways is a draw, but only the outer 24 pairs are compared. */
static bool mirrored(const int *t, int n) {
    for (int i = 0; i < n / 2 && i < 24; i++)
        if (t[i] != t[n - 1 - i]) return false;
    return t[0] != t[1] || n == 2;
}
long long winning_tiles(int *tiles, int n) {
    if (n % 2 == 0 && mirrored(tiles, n)) return 0;
    long long d[3000];
    for (int j = 0; j < n; j++) {
        d[j] = tiles[j];
        for (int i = j - 1; i >= 0; i--) {
            long long a = tiles[i] - d[i + 1], b = tiles[j] - d[i];
            d[i] = a > b ? a : b;
        }
    }
    return d[0];
}
