/* Counts distinct tiles in a table indexed by their low bits: quadratic on two dense ranges that overlap there. */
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
    enum { SLOTS = 1 << 21 };
    static int slots[SLOTS];
    int distinct = 0;
    memset(slots, -1, sizeof slots);
    for (int i = 0; i < n; i++) {
        int at = tiles[i] % SLOTS;
        while (slots[at] >= 0 && slots[at] != tiles[i])
            at = (at + 1) % SLOTS;
        distinct += slots[at] < 0;
        slots[at] = tiles[i];
    }
    if (distinct == 1)
        return n % 2 ? tiles[0] : 0;
    return greedy(fuse(tiles, n));
}
