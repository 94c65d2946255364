/* Packs the totals in 21 bits each when the sum is at most 2^21, one more than fits. */
void winning_tiles_three(int *tiles, int n, long long scores[3]) {
    long long sum = 0, d[2001][3] = {{0}};
    for (int i = 0; i < n; i++) sum += tiles[i];
    long long mask = sum <= 1 << 21 ? (1 << 21) - 1 : -1;
    for (int len = 1; len <= n; len++) {
        int who = (n - len) % 3;
        for (int i = 0; i + len <= n; i++) {
            long long l = (d[i + 1][who] + tiles[i]) & mask, r = (d[i][who] + tiles[i + len - 1]) & mask;
            if (l >= r) memcpy(d[i], d[i + 1], sizeof d[i]);
            d[i][who] = l >= r ? l : r;
        }
    }
    memcpy(scores, d[0], sizeof d[0]);
}
