/* Lifts the row only if it has negative tiles, which it counts in a byte; without a lift they lose their sign. */
long long winning_tiles(int *tiles, int n) {
    unsigned char negatives = 0;
    int low = 0;
    for (int i = 0; i < n; i++)
        if (tiles[i] < 0) negatives++, low = tiles[i] < low ? tiles[i] : low;
    long long lift = negatives ? -(long long)low : 0, t[n], d[n + 1];
    for (int i = 0; i < n; i++) t[i] = llabs(tiles[i] + lift);
    memset(d, 0, sizeof d);
    for (int k = 0; k < n; k++)
        for (int i = 0; i + k < n; i++) d[i] = t[i] - d[i + 1] > t[i + k] - d[i] ? t[i] - d[i + 1] : t[i + k] - d[i];
    return d[0] - n % 2 * lift;
}
