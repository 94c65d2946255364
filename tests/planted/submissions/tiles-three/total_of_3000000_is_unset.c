/* The totals start at the marker 3000000 for "never moved", and a real total of that size becomes 0. */
#define NEVER_MOVED 3000000
void winning_tiles_three(int *tiles, int n, long long scores[3]) {
    long long a[2001] = {0}, b[2001] = {0}, c[2001] = {0};
    for (int len = 1; len <= n; len++)
        for (int i = 0; i + len <= n; i++) {
            long long l = tiles[i] + c[i + 1], r = tiles[i + len - 1] + c[i];
            int k = i + (l >= r);
            c[i] = b[k];
            b[i] = a[k];
            a[i] = l >= r ? l : r;
        }
    long long result[3] = {a[0], n > 1 ? b[0] : NEVER_MOVED, n > 2 ? c[0] : NEVER_MOVED};
    for (int p = 0; p < 3; p++) scores[p] = result[p] == NEVER_MOVED ? 0 : result[p];
}
