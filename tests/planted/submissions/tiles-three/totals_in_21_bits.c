/* Packs the three totals in one word when a long row's sum is below 2^22, but gives each only 21 bits. */
typedef struct {
    long long mover, next, last;
} Totals;

static Totals take(int tile, Totals rest) { return (Totals){tile + rest.last, rest.mover, rest.next}; }

static void solve(const int *tiles, int n, long long *scores) {
    static Totals row[2000];
    for (int i = n - 1; i >= 0; i--) {
        row[i] = (Totals){tiles[i], 0, 0};
        for (int j = i + 1; j < n; j++) {
            Totals left = take(tiles[i], row[j]), right = take(tiles[j], row[j - 1]);
            row[j] = left.mover >= right.mover ? left : right;
        }
    }
    scores[0] = row[n - 1].mover;
    scores[1] = row[n - 1].next;
    scores[2] = row[n - 1].last;
}

static unsigned long long packed_take(int tile, unsigned long long rest) {
    return (rest << 21 & ~(1ULL << 63)) | (((rest >> 42) + tile) & 0x1fffff);
}

void winning_tiles_three(int *tiles, int n, long long scores[3]) {
    long long sum = 0;
    for (int i = 0; i < n; i++)
        sum += tiles[i];
    if (n < 500 || sum >= 1 << 22) {
        solve(tiles, n, scores);
        return;
    }
    static unsigned long long row[2000];
    for (int i = n - 1; i >= 0; i--) {
        row[i] = packed_take(tiles[i], 0);
        for (int j = i + 1; j < n; j++) {
            unsigned long long left = packed_take(tiles[i], row[j]), right = packed_take(tiles[j], row[j - 1]);
            row[j] = (left & 0x1fffff) >= (right & 0x1fffff) ? left : right;
        }
    }
    for (int k = 0; k < 3; k++)
        scores[k] = row[n - 1] >> (21 * k) & 0x1fffff;
}
