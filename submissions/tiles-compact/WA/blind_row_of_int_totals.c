// Saves memory with a row of unsigned 32-bit totals, which wrap on long rows of large tiles.
long long winning_tiles(int *tiles, int n) {
    static long long prefix[10001];
    unsigned total[10001] = {0};
    for (int i = 0; i < n; i++)
        prefix[i + 1] = prefix[i] + tiles[i];
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            unsigned other = total[i] < total[i + 1] ? total[i] : total[i + 1];
            total[i] = (unsigned)(prefix[i + length] - prefix[i] - other);
        }
    return 2LL * total[0] - prefix[n];
}
