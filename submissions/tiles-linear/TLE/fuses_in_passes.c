/* Passes over the row until no peak is left. A long slope loses only two tiles a pass. */
long long winning_tiles(int *tiles, int n) {
    long long *row = malloc(n * sizeof *row), lead = 0;
    for (int i = 0; i < n; i++)
        row[i] = tiles[i];
    for (int before = 0; before != n;) {
        before = n;
        n = 0;
        for (int i = 0; i < before; i++) {
            row[n++] = row[i];
            if (n >= 3 && row[n - 2] >= row[n - 3] && row[n - 2] >= row[n - 1]) {
                row[n - 3] += row[n - 1] - row[n - 2];
                n -= 2;
            }
        }
    }
    for (int i = 0, j = n - 1, sign = 1; i <= j; sign = -sign)
        lead += sign * (row[i] > row[j] ? row[i++] : row[j--]);
    return lead;
}
