/* Fuses peaks and then takes the larger end, but tries both moves when the ends are equal.
   Exponential on a valley whose two sides mirror each other. */
static long long row[10000];

static long long play(int i, int j) {
    if (i == j)
        return row[i];
    if (row[i] > row[j])
        return row[i] - play(i + 1, j);
    if (row[i] < row[j])
        return row[j] - play(i, j - 1);
    long long left = row[i] - play(i + 1, j), right = row[j] - play(i, j - 1);
    return left > right ? left : right;
}

long long winning_tiles(int *tiles, int n) {
    int m = 0;
    for (int i = 0; i < n; i++) {
        row[m++] = tiles[i];
        while (m >= 3 && row[m - 2] >= row[m - 3] && row[m - 2] >= row[m - 1]) {
            row[m - 3] += row[m - 1] - row[m - 2];
            m -= 2;
        }
    }
    return play(0, m - 1);
}
