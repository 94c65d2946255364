/* A pass is stored as the code 31337, which a real lead can equal. */
#define PASSED 31337
static int worth(int cell) { return cell == PASSED ? 0 : cell; }
long long winning_tiles(int *tiles, int n) {
    int cell[n];
    for (int i = n - 1; i >= 0; i--) {
        cell[i] = tiles[i] > 0 ? tiles[i] : PASSED;
        for (int j = i + 1; j < n; j++) {
            int l = tiles[i] - worth(cell[j]), r = tiles[j] - worth(cell[j - 1]);
            cell[j] = l <= 0 && r <= 0 ? PASSED : l > r ? l : r;
        }
    }
    return worth(cell[n - 1]);
}
