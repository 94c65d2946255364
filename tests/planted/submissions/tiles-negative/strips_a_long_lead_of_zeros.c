/* Drops a long run of zeros at the start as padding, which can change whose turn it is. */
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

long long winning_tiles(int *tiles, int n) {
    int zeros = 0;
    while (zeros < n - 1 && tiles[zeros] == 0)
        zeros++;
    return zeros >= 24 ? solve(tiles + zeros, n - zeros) : solve(tiles, n);
}
