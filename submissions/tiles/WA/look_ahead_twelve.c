/* Searches twelve moves deep before each move, which is exact on short rows. */
static long long search(int *tiles, int i, int j, int depth) {
    if (i > j || depth == 0)
        return 0;
    long long left = tiles[i] - search(tiles, i + 1, j, depth - 1);
    long long right = tiles[j] - search(tiles, i, j - 1, depth - 1);
    return left > right ? left : right;
}

long long winning_tiles(int *tiles, int n) {
    long long lead = 0;
    for (int i = 0, j = n - 1, sign = 1; i <= j; sign = -sign) {
        bool left = tiles[i] - search(tiles, i + 1, j, 11) >= tiles[j] - search(tiles, i, j - 1, 11);
        lead += sign * (left ? tiles[i++] : tiles[j--]);
    }
    return lead;
}
