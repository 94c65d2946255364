/* Copies the row in pages of 1536, and takes a last page that is full for one tile short. */
long long winning_tiles(int *tiles, int n) {
    static int t[10752];
    static long long d[10001];
    memset(t, 0, sizeof t);
    memset(d, 0, sizeof d);
    for (int at = 0; at < n; at += 1536) {
        int count = n - at > 1536 ? 1536 : n - at == 1536 ? 1535 : n - at;
        memcpy(t + at, tiles + at, count * sizeof *t);
    }
    for (int len = 1; len <= n; len++)
        for (int i = 0; i <= n - len; i++) {
            long long a = t[i] - d[i + 1], b = t[i + len - 1] - d[i];
            d[i] = a > b ? a : b;
        }
    return d[0];
}
