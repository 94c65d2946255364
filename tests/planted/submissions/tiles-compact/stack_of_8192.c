/* Fuses peaks on a stack of 8192. When that is full, a new tile replaces the top one. */
static long long row[8192];

static int fuse(const int *tiles, int n) {
    int count = 0;
    for (int i = 0; i < n; i++) {
        count -= count == 8192;
        row[count++] = tiles[i];
        while (count >= 3 && row[count - 3] <= row[count - 2] && row[count - 2] >= row[count - 1]) {
            row[count - 3] += row[count - 1] - row[count - 2];
            count -= 2;
        }
    }
    return count;
}

static long long greedy(int count) {
    long long lead = 0;
    for (int l = 0, r = count - 1, sign = 1; l <= r; sign = -sign)
        lead += sign * (row[l] >= row[r] ? row[l++] : row[r--]);
    return lead;
}

long long winning_tiles(int *tiles, int n) { return greedy(fuse(tiles, n)); }
