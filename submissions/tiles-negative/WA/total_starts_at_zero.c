/* Starts each maximum from 0, as if a total could not be negative. */
long long winning_tiles(int *tiles, int n) {
    long long *sums = calloc(n + 1, sizeof(long long));
    long long *total = calloc(n + 1, sizeof(long long));
    for (int i = 0; i < n; i++)
        sums[i + 1] = sums[i] + tiles[i];
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long sum = sums[i + length] - sums[i], best = 0;
            best = fmax(best, sum - total[i]);
            total[i] = fmax(best, sum - total[i + 1]);
        }
    return 2 * total[0] - sums[n];
}
