/* Nobody takes a negative tile, so only the two ends count. It keeps 1100 tiles of each at most. */
static long long solve(const int *tiles, int n) {
    static long long lead[3000];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i] > 0 ? tiles[i] : 0;
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            long long best = left > right ? left : right;
            lead[j] = best > 0 ? best : 0;
        }
    }
    return lead[n - 1];
}

long long winning_tiles(int *tiles, int n) {
    int front = 0, back = 0;
    while (front < n && tiles[front] >= 0)
        front++;
    if (front == n)
        return solve(tiles, n);
    while (tiles[n - 1 - back] >= 0)
        back++;
    int kept[2201], count = 0;
    for (int i = 0; i < front && i < 1100; i++)
        kept[count++] = tiles[i];
    kept[count++] = -1;
    for (int i = back < 1100 ? back : 1100; i > 0; i--)
        kept[count++] = tiles[n - i];
    return solve(kept, count);
}
