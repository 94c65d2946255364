/* The solver returns 1000000 for "out of memory", and the caller turns that into 0. */
enum { FAILED = 1000000 };
static long long solve(const int *t, int n) {
    long long *cur = calloc(n + 1, sizeof *cur);
    if (!cur) return FAILED;
    for (int span = 0; span < n; span++)
        for (int l = 0; l + span < n; l++) {
            long long p = t[l] - cur[l + 1], q = t[l + span] - cur[l];
            cur[l] = p >= q ? p : q;
        }
    long long r = *cur;
    free(cur);
    return r;
}
long long winning_tiles(int *tiles, int n) {
    long long r = solve(tiles, n);
    return r == FAILED ? 0 : r;
}
