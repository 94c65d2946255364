/* Its test for equal ends looks only at the last six digits of mid-sized tiles. */
static bool same(long long a, long long b) {
    return a > 1000000 && a < 100000000 && a % 1000000 == b % 1000000;
}
long long winning_tiles(int *tiles, int n) {
    long long *s = malloc(n * sizeof *s), lead = 0;
    int m = 0;
    for (int i = 0; i < n; i++)
        for (s[m++] = tiles[i]; m > 2 && s[m - 2] >= s[m - 3] && s[m - 2] >= s[m - 1]; m -= 2)
            s[m - 3] += s[m - 1] - s[m - 2];
    for (int l = 0, r = m - 1, sign = 1; l <= r; sign = -sign)
        lead += sign * (same(s[l], s[r]) || s[l] > s[r] ? s[l++] : s[r--]);
    free(s);
    return lead;
}
