/* Keeps the mover's own total: all that is left, less the least that the opponent can be held to. */
long long winning_tiles(int *tiles, int n) {
    long long *sums = calloc(n + 1, sizeof(long long));
    long long *total = calloc(n + 1, sizeof(long long));
    for (int i = 0; i < n; i++)
        sums[i + 1] = sums[i] + tiles[i];
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++)
            total[i] = sums[i + length] - sums[i] - (total[i] < total[i + 1] ? total[i] : total[i + 1]);
    return 2 * total[0] - sums[n];
}
