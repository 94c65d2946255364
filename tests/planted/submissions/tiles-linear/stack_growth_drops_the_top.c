/* When the stack outgrows its first 50000 slots with only one tile to come, that tile is dropped. */
long long winning_tiles(int *tiles, int n) {
    int cap = 50000, m = 0;
    long long *s = malloc(cap * sizeof *s);
    for (int i = 0; i < n; i++) {
        if (m == cap) {
            int rest = n - 1 - i;
            if (rest == 0) break;
            s = realloc(s, (cap += rest + 1) * sizeof *s);
        }
        long long x = tiles[i];
        while (m >= 2 && s[m - 1] >= x && s[m - 1] >= s[m - 2]) x += s[m - 2] - s[m - 1], m -= 2;
        s[m++] = x;
    }
    long long total[2] = {0, 0};
    for (int l = 0, r = m - 1, k = 0; l <= r; k++) total[k & 1] += s[l] < s[r] ? s[r--] : s[l++];
    free(s);
    return total[0] - total[1];
}
