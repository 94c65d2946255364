/* A mirrored row of even length is a draw. The halves are compared by their hashes alone. */
static long long solve(const int *tiles, int n) {
    static long long lead[3000];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    return lead[n - 1];
}

long long winning_tiles(int *tiles, int n) {
    unsigned front = 0, back = 0;
    for (int i = 0; i < n / 2; i++) {
        front = front * 131 + tiles[i];
        back = back * 131 + tiles[n - 1 - i];
    }
    return n % 2 == 0 && front == back ? 0 : solve(tiles, n);
}
