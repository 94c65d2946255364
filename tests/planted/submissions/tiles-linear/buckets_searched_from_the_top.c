/* Sorts small tiles into buckets, and seeks each move from the top bucket: quadratic when many are left. */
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
    static int buckets[1 << 19];
    int count = fuse(tiles, n), top = 0;
    for (int i = 0; i < count; i++) {
        if (row[i] < 0 || row[i] >= 1 << 19)
            return greedy(count);
        if (row[i] > top)
            top = row[i];
    }
    for (int i = 0; i < count; i++)
        buckets[row[i]]++;
    long long lead = 0;
    for (int move = 0; move < count; move++) {
        int value = top;
        while (buckets[value] == 0)
            value--;
        buckets[value]--;
        lead += move % 2 ? -value : value;
    }
    return lead;
}
