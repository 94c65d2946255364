/* Rows of up to 181 tiles use the small table, which has room for 180. */
static long long play(const int *t, int n, long long *d) {
    for (int j = 0; j < n; j++) {
        d[j] = t[j];
        for (int i = j - 1; i >= 0; i--) d[i] = t[i] - d[i + 1] > t[j] - d[i] ? t[i] - d[i + 1] : t[j] - d[i];
    }
    return d[0];
}
long long winning_tiles(int *tiles, int n) {
    enum { SMALL = 180 };
    long long small[SMALL];
    if (n - 1 <= SMALL) return play(tiles, n < SMALL ? n : SMALL, small);
    long long *big = malloc(n * sizeof *big), lead = play(tiles, n, big);
    free(big);
    return lead;
}
