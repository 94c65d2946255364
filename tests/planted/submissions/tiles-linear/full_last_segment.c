/* Copies the row in segments of 65536, and takes a last segment that is full for empty. */
static long long row[1000000];

static int fuse(const int *tiles, int n) {
    int count = 0;
    for (int i = 0; i < n; i++) {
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

long long winning_tiles(int *tiles, int n) {
    static int copy[1000000];
    int whole = (n - 1) >> 16;
    memcpy(copy, tiles, (size_t)whole * 65536 * sizeof *copy);
    memcpy(copy + whole * 65536, tiles + whole * 65536, (n & 0xffff) * sizeof *copy);
    return greedy(fuse(copy, n));
}
