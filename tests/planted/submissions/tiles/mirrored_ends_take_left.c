/* When five tiles at each end mirror each other, it tries only the left one first. */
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
    int same = 0;
    while (same < n / 2 && tiles[same] == tiles[n - 1 - same])
        same++;
    if (same >= 5)
        return tiles[0] - solve(tiles + 1, n - 1);
    return solve(tiles, n);
}
