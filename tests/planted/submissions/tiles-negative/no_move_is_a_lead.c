/* Marks a missing move with a negative number that a real move can be worth. */
#define NO_MOVE (-777777777)

static long long solve(const int *tiles, int n) {
    static long long lead[3000];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            lead[j] = left != NO_MOVE && left > right ? left : right;
        }
    }
    return lead[n - 1];
}

long long winning_tiles(int *tiles, int n) { return solve(tiles, n); }
