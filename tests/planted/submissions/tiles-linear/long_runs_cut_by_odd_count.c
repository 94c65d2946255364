/* A run of equal tiles is shortened in pairs, but one of exactly 1001 is cut at the wrong parity. */
static int descending(const void *p, const void *q) {
    long long a = *(const long long *)p, b = *(const long long *)q;
    return a < b ? 1 : a > b ? -1 : 0;
}
long long winning_tiles(int *tiles, int n) {
    long long *s = malloc(n * sizeof *s), lead = 0;
    int m = 0;
    for (int i = 0, j; i < n; i = j) {
        for (j = i; j < n && tiles[j] == tiles[i]; j++) {}
        int run = j - i, keep = run > 1001 ? 1000 - run % 2 : run > 1000 ? 1000 : run;
        while (keep--)
            for (s[m++] = tiles[i]; m > 2 && s[m - 2] >= s[m - 3] && s[m - 2] >= s[m - 1]; m -= 2)
                s[m - 3] += s[m - 1] - s[m - 2];
    }
    qsort(s, m, sizeof *s, descending);
    for (int i = m - 1; i >= 0; i--) lead = s[i] - lead;
    free(s);
    return lead;
}
