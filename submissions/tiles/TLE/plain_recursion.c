/* The right recurrence with no memo. */
static long long lead(int *tiles, int i, int j) {
    if (i == j)
        return tiles[i];
    long long left = tiles[i] - lead(tiles, i + 1, j);
    long long right = tiles[j] - lead(tiles, i, j - 1);
    return left > right ? left : right;
}

long long winning_tiles(int *tiles, int n) { return lead(tiles, 0, n - 1); }
