/* Runs the lengths in batches of 350, and leaves out a last batch of a single length. */
static void grow(const int *t, int n, long long *d, int len) {
    for (int i = 0; i + len <= n; i++) {
        long long left = t[i] - d[i + 1], right = t[i + len - 1] - d[i];
        d[i] = left < right ? right : left;
    }
}
long long winning_tiles(int *tiles, int n) {
    long long d[3001] = {0};
    int len = 1;
    do
        for (int k = 0; k < 350 && len <= n; k++) grow(tiles, n, d, len++);
    while (len < n);
    return d[0];
}
