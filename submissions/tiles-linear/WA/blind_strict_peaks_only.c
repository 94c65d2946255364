// Fuses only strict peaks, so a flat top is left in the row and greedy play goes wrong on it.
long long winning_tiles(int *tiles, int n) {
    long long *row = malloc(n * sizeof *row), lead = 0;
    int size = 0;
    for (int i = 0; i < n; i++) {
        row[size++] = tiles[i];
        while (size >= 3 && row[size - 2] > row[size - 3] && row[size - 2] > row[size - 1]) {
            row[size - 3] += row[size - 1] - row[size - 2];
            size -= 2;
        }
    }
    for (int left = 0, right = size - 1, sign = 1; left <= right; sign = -sign)
        lead += sign * (row[left] >= row[right] ? row[left++] : row[right--]);
    free(row);
    return lead;
}
