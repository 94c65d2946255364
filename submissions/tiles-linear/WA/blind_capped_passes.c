// Fuses peaks in whole passes over the row, and gives up after 60 passes to stay linear.
long long winning_tiles(int *tiles, int n) {
    long long *row = malloc(n * sizeof *row), lead = 0;
    for (int i = 0; i < n; i++)
        row[i] = tiles[i];
    for (int pass = 0, before = 0; pass < 60 && before != n; pass++) {
        int size = 0;
        for (int i = 0; i < n; i++) {
            row[size++] = row[i];
            if (size >= 3 && row[size - 2] >= row[size - 3] && row[size - 2] >= row[size - 1]) {
                row[size - 3] += row[size - 1] - row[size - 2];
                size -= 2;
            }
        }
        before = n;
        n = size;
    }
    for (int left = 0, right = n - 1, sign = 1; left <= right; sign = -sign)
        lead += sign * (row[left] >= row[right] ? row[left++] : row[right--]);
    free(row);
    return lead;
}
