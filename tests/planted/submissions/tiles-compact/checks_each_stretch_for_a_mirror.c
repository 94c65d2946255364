/* A mirrored stretch of even length is a draw. Checking each is cubic when many are mirrored. */
static bool mirrored(const int *tiles, int i, int j) {
    while (i < j && tiles[i] != 0 && tiles[i] == tiles[j]) {
        i++;
        j--;
    }
    return i > j;
}

static long long solve(const int *tiles, int n) {
    static long long lead[10000];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            lead[j] = left == 0 && (j - i) % 2 && mirrored(tiles, i, j) ? 0 : left > right ? left : right;
        }
    }
    return lead[n - 1];
}

long long winning_tiles(int *tiles, int n) { return solve(tiles, n); }
