/* Marks positions where the mover passes with a bit pattern that a lead can equal. */
#define PASS 0x2a2a2a2a

static int worth(int cell) { return cell == PASS ? 0 : cell; }

long long winning_tiles(int *tiles, int n) {
    static int lead[3000];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i] < 0 ? PASS : tiles[i];
        for (int j = i + 1; j < n; j++) {
            int left = tiles[i] - worth(lead[j]), right = tiles[j] - worth(lead[j - 1]);
            int best = left > right ? left : right;
            lead[j] = best < 0 ? PASS : best;
        }
    }
    return worth(lead[n - 1]);
}
