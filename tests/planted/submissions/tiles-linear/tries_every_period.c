/* Tries each period in turn: quadratic on a pattern that breaks only at the end. */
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
    int period = 1;
    for (; period < n; period++) {
        int i = period;
        while (i < n && tiles[i] == tiles[i - period])
            i++;
        if (i == n)
            break;
    }
    if (period == 2 && n % 2 == 0)
        return (long long)abs(tiles[0] - tiles[1]) * (n / 2);
    return greedy(fuse(tiles, n));
}
