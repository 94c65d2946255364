/* Marks the bottom of its stack with a negative number, which no tile is but a fused one can be. */
#define BOTTOM (-1000000007LL)

long long winning_tiles(int *tiles, int n) {
    static long long row[1000002];
    int top = 1;
    row[0] = row[1] = BOTTOM;
    for (int i = 0; i < n; i++) {
        row[++top] = tiles[i];
        while (row[top - 2] != BOTTOM && row[top - 2] <= row[top - 1] && row[top - 1] >= row[top]) {
            row[top - 2] += row[top] - row[top - 1];
            top -= 2;
        }
    }
    long long lead = 0;
    for (int l = 2, sign = 1; l <= top; sign = -sign)
        lead += sign * (row[l] >= row[top] ? row[l++] : row[top--]);
    return lead;
}
