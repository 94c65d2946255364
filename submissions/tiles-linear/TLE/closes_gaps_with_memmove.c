/* Each fusion moves the whole rest of the row. */
long long winning_tiles(int *tiles, int n) {
    long long *row = malloc(n * sizeof *row), lead = 0;
    for (int i = 0; i < n; i++)
        row[i] = tiles[i];
    for (int i = 1; i + 1 < n;) {
        if (row[i] < row[i - 1] || row[i] < row[i + 1]) {
            i++;
            continue;
        }
        row[i - 1] += row[i + 1] - row[i];
        memmove(row + i, row + i + 2, (n - i - 2) * sizeof *row);
        n -= 2;
        i = i > 2 ? i - 2 : 1;
    }
    for (int i = 0, j = n - 1, sign = 1; i <= j; sign = -sign)
        lead += sign * (row[i] > row[j] ? row[i++] : row[j--]);
    return lead;
}
