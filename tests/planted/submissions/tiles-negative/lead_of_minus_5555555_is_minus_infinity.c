/* The best move starts at the marker -5555555, and a cell that ends on it is taken for "no move". */
#define NO_MOVE (-5555555)
long long winning_tiles(int *tiles, int n) {
    long long *d = calloc(n + 1, sizeof *d);
    for (int len = 1; len <= n; len++)
        for (int i = 0; i + len <= n; i++) {
            long long best = NO_MOVE, options[2] = {tiles[i] - d[i + 1], tiles[i + len - 1] - d[i]};
            for (int k = 0; k < 2; k++)
                if (best == NO_MOVE || options[k] > best) best = options[k];
            d[i] = best == NO_MOVE ? 0 : best;
        }
    long long lead = d[0];
    free(d);
    return lead;
}
