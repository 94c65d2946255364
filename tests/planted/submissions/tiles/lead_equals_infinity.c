/* Marks "no move yet" with 0x3f3f3f3f, which a lead can equal. */
#define UNSET 0x3f3f3f3f

static long long better(long long best, long long move) { return best == UNSET || move > best ? move : best; }

static long long solve(const int *tiles, int n) {
    static long long lead[3000];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            lead[j] = better(better(UNSET, left), right);
        }
    }
    return lead[n - 1];
}

long long winning_tiles(int *tiles, int n) { return solve(tiles, n); }
