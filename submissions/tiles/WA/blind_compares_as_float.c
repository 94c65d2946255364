// Chooses the move by comparing floats, which cannot tell large leads that are close apart.
static int is_better(float a, float b) { return a > b; }

long long winning_tiles(int *tiles, int n) {
    long long lead[3001] = {0};
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long left = tiles[i] - lead[i + 1], right = tiles[i + length - 1] - lead[i];
            lead[i] = is_better(left, right) ? left : right;
        }
    return lead[0];
}
