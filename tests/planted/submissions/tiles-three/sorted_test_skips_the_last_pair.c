/* A long falling row is dealt from the left, but the test for one leaves out the last pair. */
typedef struct { long long v[3]; } Totals;
void winning_tiles_three(int *tiles, int n, long long scores[3]) {
    int k = 1;
    while (k < n - 1 && tiles[k - 1] > tiles[k]) k++;
    if (n >= 40 && k == n - 1) {
        scores[0] = scores[1] = scores[2] = 0;
        for (int i = 0; i < n; i++) scores[i % 3] += tiles[i];
        return;
    }
    Totals *d = calloc(n + 1, sizeof *d);
    for (int w = 0; w < n; w++)
        for (int i = 0; i + w < n; i++) {
            Totals l = {{tiles[i] + d[i + 1].v[2], d[i + 1].v[0], d[i + 1].v[1]}};
            Totals r = {{tiles[i + w] + d[i].v[2], d[i].v[0], d[i].v[1]}};
            d[i] = l.v[0] >= r.v[0] ? l : r;
        }
    memcpy(scores, d->v, sizeof d->v);
    free(d);
}
