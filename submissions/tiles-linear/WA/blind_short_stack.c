// Assumes that fusing keeps the row under 65,536 tiles, and ignores the tiles that do not fit.
long long winning_tiles(int *tiles, int n) {
    static long long row[65536];
    long long lead = 0;
    int size = 0;
    for (int i = 0; i < n && size < 65536; i++) {
        row[size++] = tiles[i];
        while (size >= 3 && row[size - 2] >= row[size - 3] && row[size - 2] >= row[size - 1]) {
            row[size - 3] += row[size - 1] - row[size - 2];
            size -= 2;
        }
    }
    for (int left = 0, right = size - 1, sign = 1; left <= right; sign = -sign)
        lead += sign * (row[left] >= row[right] ? row[left++] : row[right--]);
    return lead;
}
