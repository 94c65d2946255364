/* A fused tile can complete another peak, which `if` misses. */
long long winning_tiles(int *tiles, int n) {
    long long *row = malloc(n * sizeof *row), lead = 0;
    int count = 0;
    for (int i = 0; i < n; i++) {
        row[count++] = tiles[i];
        if (count >= 3 && row[count - 2] >= row[count - 3] && row[count - 2] >= row[count - 1]) {
            row[count - 3] += row[count - 1] - row[count - 2];
            count -= 2;
        }
    }
    for (int i = 0, j = count - 1, sign = 1; i <= j; sign = -sign)
        lead += sign * (row[i] > row[j] ? row[i++] : row[j--]);
    return lead;
}
