/* Guards its inner loop with a limit of 300000 fusions for one tile. */
static long long row[1000000];

static int fuse(const int *tiles, int n) {
    int count = 0;
    for (int i = 0; i < n; i++) {
        row[count++] = tiles[i];
        int guard = 300000;
        while (count >= 3 && row[count - 3] <= row[count - 2] && row[count - 2] >= row[count - 1] && guard-- > 0) {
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
