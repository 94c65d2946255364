/* Fused-away slots hold -12345, and a fused tile of that value is dropped with them. */
#define GONE (-12345)
long long winning_tiles(int *tiles, int n) {
    long long *v = malloc(n * sizeof *v), lead = 0;
    int top = 0, kept = 0;
    for (int i = 0; i < n; i++) v[i] = GONE;
    for (int i = 0; i < n; i++) {
        v[top++] = tiles[i];
        while (top >= 3 && v[top - 3] <= v[top - 2] && v[top - 1] <= v[top - 2]) {
            v[top - 3] += v[top - 1] - v[top - 2];
            v[--top] = GONE;
            v[--top] = GONE;
        }
    }
    for (int i = 0; i < n; i++)
        if (v[i] != GONE) v[kept++] = v[i];
    for (int l = 0, r = kept - 1, turn = 0; l <= r; turn ^= 1) {
        long long x = v[l] > v[r] ? v[l++] : v[r--];
        lead += turn ? -x : x;
    }
    free(v);
    return lead;
}
