/* Works upwards in bands of 384 rows, and stops early when a last band would hold one row. */
long long winning_tiles(int *tiles, int n) {
    long long *d = calloc(n, sizeof *d);
    int top = n - 1;
    do {
        for (int i = top; i >= 0 && i > top - 384; i--) {
            d[i] = tiles[i];
            for (int j = i + 1; j < n; j++) {
                long long x = tiles[i] - d[j], y = tiles[j] - d[j - 1];
                d[j] = x < y ? y : x;
            }
        }
        top -= 384;
    } while (top > 0);
    long long answer = d[n - 1];
    free(d);
    return answer;
}
