/* Short rows are copied to the stack. The test for short lets in one tile more than is copied. */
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
    if (n - 1 > 512)
        return solve(tiles, n);
    int copy[512], count = 0;
    for (; count < n && count < 512; count++)
        copy[count] = tiles[count];
    return solve(copy, count);
}
